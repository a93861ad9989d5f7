CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.deals (
    day date NOT NULL,
    numbers character varying NOT NULL
);
CREATE TABLE public.finds (
    user_id bigint NOT NULL,
    day date NOT NULL,
    way character varying NOT NULL
);
CREATE TABLE public.heartbeats (
    shard bigint NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.members (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL
);
CREATE TABLE public.outages (
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE public.owner (
    id bigint NOT NULL,
    application_id bigint NOT NULL
);
CREATE TABLE public.players (
    user_id bigint NOT NULL,
    home_guild_id bigint,
    hidden boolean NOT NULL,
    days integer NOT NULL,
    ways integer NOT NULL,
    hints integer NOT NULL,
    rounds_won integer NOT NULL
);
CREATE TABLE public.plays (
    user_id bigint NOT NULL,
    day date NOT NULL,
    ways integer NOT NULL,
    hints integer NOT NULL,
    found_all boolean NOT NULL,
    gave_up boolean NOT NULL
);
CREATE TABLE public.posts (
    guild_id bigint NOT NULL,
    day date NOT NULL,
    channel_id bigint NOT NULL,
    claimed_at bigint NOT NULL,
    message_id bigint,
    stale boolean NOT NULL
);
CREATE TABLE public.rounds (
    channel_id bigint NOT NULL,
    guild_id bigint,
    numbers character varying NOT NULL,
    target integer NOT NULL,
    stars integer NOT NULL,
    ends_at bigint NOT NULL,
    language character varying NOT NULL
);
CREATE TABLE public.servers (
    guild_id bigint NOT NULL,
    language character varying,
    channel_id bigint,
    next_post_at bigint,
    zone character varying,
    post_time time without time zone,
    changed_at bigint,
    changed_on date
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.deals VALUES ('2027-03-08', '6 2 9 4');
INSERT INTO public.deals VALUES ('2027-03-06', '2 2 3 5');
INSERT INTO public.deals VALUES ('2027-03-07', '7 3 2 6');
INSERT INTO public.deals VALUES ('2027-03-09', '8 2 4 6');
INSERT INTO public.deals VALUES ('2027-03-10', '9 8 7 4');
INSERT INTO public.deals VALUES ('2027-03-11', '4 5 6 6');
INSERT INTO public.deals VALUES ('2027-03-12', '8 5 8 4');
INSERT INTO public.deals VALUES ('2027-03-13', '7 5 4 5');
INSERT INTO public.deals VALUES ('2027-03-14', '6 6 8 7');
INSERT INTO public.deals VALUES ('2027-03-15', '6 1 5 1');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-08', '(+4+(*2*(+9-6)))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-08', '(+9+(*(+6-2)/4))');
INSERT INTO public.finds VALUES (1456074443980800026, '2027-03-08', '(+9+(*6/(+2+4)))');
INSERT INTO public.finds VALUES (1456074443980800027, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-09', '(+2+(*4*(+8-6)))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-09', '(+8+(*2*4)-6)');
INSERT INTO public.finds VALUES (1456074443980800026, '2027-03-09', '(+(*2*6)-(*8/4))');
INSERT INTO public.finds VALUES (1456074443980800027, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-11', '(+4+6)');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-11', '(+4+5+(*6/6))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-12', '(+4+5+(*8/8))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-12', '(*5*8/(+8-4))');
INSERT INTO public.finds VALUES (1456074443980800026, '2027-03-12', '(*5*8/(+8-4))');
INSERT INTO public.finds VALUES (1456074443980800028, '2027-03-12', '(+4+5+(*8/8))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-13', '(*5*(+4+5-7))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-13', '(+4+7-(*5/5))');
INSERT INTO public.finds VALUES (1456074443980800025, '2027-03-13', '(*4*5/(+7-5))');
INSERT INTO public.finds VALUES (1456074443980800026, '2027-03-13', '(*(+5+(*5*7))/4)');
INSERT INTO public.heartbeats VALUES (0, 1804941060);
INSERT INTO public.members VALUES (1456074443980800019, 1456074443980800025);
INSERT INTO public.members VALUES (1456074443980800019, 1456074443980800026);
INSERT INTO public.members VALUES (1456074443980800019, 1456074443980800027);
INSERT INTO public.members VALUES (1456074443980800019, 1456074443980800028);
INSERT INTO public.outages VALUES (1804681800, 1804767600);
INSERT INTO public.owner VALUES (1, 1456074443980800000);
INSERT INTO public.players VALUES (1456074443980800027, 1456074443980800019, false, 2, 2, 0, 0);
INSERT INTO public.players VALUES (1456074443980800025, 1456074443980800019, false, 5, 13, 0, 0);
INSERT INTO public.players VALUES (1456074443980800028, 1456074443980800019, true, 1, 1, 0, 0);
INSERT INTO public.players VALUES (1456074443980800026, 1456074443980800019, false, 4, 4, 2, 1);
INSERT INTO public.plays VALUES (1456074443980800025, '2027-03-08', 3, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800026, '2027-03-08', 1, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800027, '2027-03-08', 1, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800025, '2027-03-09', 3, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800026, '2027-03-09', 1, 1, false, false);
INSERT INTO public.plays VALUES (1456074443980800027, '2027-03-09', 1, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800028, '2027-03-09', 0, 0, false, true);
INSERT INTO public.plays VALUES (1456074443980800026, '2027-03-11', 0, 1, false, false);
INSERT INTO public.plays VALUES (1456074443980800025, '2027-03-11', 2, 0, true, false);
INSERT INTO public.plays VALUES (1456074443980800025, '2027-03-12', 2, 0, true, false);
INSERT INTO public.plays VALUES (1456074443980800026, '2027-03-12', 1, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800028, '2027-03-12', 1, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800025, '2027-03-13', 3, 0, false, false);
INSERT INTO public.plays VALUES (1456074443980800026, '2027-03-13', 1, 1, false, false);
INSERT INTO public.posts VALUES (1456074443980800019, '2027-03-08', 1456074443980800024, 1804509000, 1456074464952320000, false);
INSERT INTO public.posts VALUES (1456074443980800019, '2027-03-10', 1456074443980800024, 1804681800, 1456074842439680000, false);
INSERT INTO public.posts VALUES (1456074443980800019, '2027-03-09', 1456074443980800024, 1804595400, 1456074527866880000, false);
INSERT INTO public.posts VALUES (1456074443980800019, '2027-03-11', 1456074443980800024, 1804768200, 1456075177984000000, false);
INSERT INTO public.posts VALUES (1456074443980800019, '2027-03-12', 1456074443980800024, 1804854600, 1456075240898560000, false);
INSERT INTO public.posts VALUES (1456074443980800019, '2027-03-13', 1456074443980800024, 1804941000, 1456075555471360000, false);
INSERT INTO public.rounds VALUES (1456074443980800024, 1456074443980800019, '5 5 3 2', 10, 3, 1804941300, 'en');
INSERT INTO public.servers VALUES (1456074443980800019, NULL, 1456074443980800024, 1805027400, 'Asia/Tokyo', '21:30:00', 1804854600, '2027-03-12');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.deals
    ADD CONSTRAINT deals_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.finds
    ADD CONSTRAINT finds_pkey PRIMARY KEY (user_id, day, way);
ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (shard);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (began_at, ended_at);
ALTER TABLE ONLY public.owner
    ADD CONSTRAINT owner_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (user_id, day);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (guild_id, day);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (channel_id);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (guild_id);
CREATE INDEX ix_members_user_id ON public.members USING btree (user_id);
CREATE INDEX ix_players_home_guild_id ON public.players USING btree (home_guild_id);
CREATE INDEX ix_posts_stale ON public.posts USING btree (stale);
CREATE INDEX ix_servers_next_post_at ON public.servers USING btree (next_post_at);
ALTER TABLE ONLY public.finds
    ADD CONSTRAINT finds_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.servers(guild_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_home_guild_id_fkey FOREIGN KEY (home_guild_id) REFERENCES public.servers(guild_id) ON DELETE SET NULL;
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.servers(guild_id) ON DELETE CASCADE;
