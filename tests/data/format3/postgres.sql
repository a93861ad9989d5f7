CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bests (
    user_id bigint NOT NULL,
    plan character varying NOT NULL,
    seconds integer NOT NULL,
    set_at bigint NOT NULL
);
CREATE TABLE public.deals (
    day date NOT NULL,
    numbers character varying NOT NULL
);
CREATE TABLE public.entries (
    channel_id bigint NOT NULL,
    number integer NOT NULL,
    user_id bigint NOT NULL,
    hints integer NOT NULL,
    shown character varying NOT NULL
);
CREATE TABLE public.finds (
    user_id bigint NOT NULL,
    day date NOT NULL,
    way character varying NOT NULL
);
CREATE TABLE public.finishes (
    channel_id bigint NOT NULL,
    number integer NOT NULL,
    user_id bigint NOT NULL,
    place integer NOT NULL,
    points integer NOT NULL,
    seconds integer NOT NULL,
    value integer NOT NULL,
    answer character varying NOT NULL,
    in_the_open boolean NOT NULL
);
CREATE TABLE public.firsts (
    guild_id bigint NOT NULL,
    day date NOT NULL,
    way character varying NOT NULL
);
CREATE TABLE public.heartbeats (
    shard bigint NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.members (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name character varying,
    gone boolean DEFAULT false NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    wins integer DEFAULT 0 NOT NULL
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
    rounds_won integer NOT NULL,
    targets integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.plays (
    user_id bigint NOT NULL,
    day date NOT NULL,
    ways integer NOT NULL,
    hints integer NOT NULL,
    found_all boolean NOT NULL,
    gave_up boolean NOT NULL,
    made character varying DEFAULT ''::character varying NOT NULL,
    targets integer DEFAULT 0 NOT NULL,
    shared integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.posts (
    guild_id bigint NOT NULL,
    day date NOT NULL,
    channel_id bigint NOT NULL,
    claimed_at bigint NOT NULL,
    message_id bigint,
    stale boolean NOT NULL,
    ends_at bigint,
    changes integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.receipts (
    event_id bigint NOT NULL,
    at bigint NOT NULL,
    outcome character varying NOT NULL
);
CREATE TABLE public.rounds (
    channel_id bigint NOT NULL,
    guild_id bigint,
    numbers character varying NOT NULL,
    target integer NOT NULL,
    stars integer NOT NULL,
    ends_at bigint NOT NULL,
    language character varying NOT NULL,
    rules character varying DEFAULT 'classic'::character varying NOT NULL,
    plan character varying DEFAULT ''::character varying NOT NULL,
    solution character varying DEFAULT ''::character varying NOT NULL,
    stage character varying DEFAULT 'open'::character varying NOT NULL,
    outcome character varying DEFAULT ''::character varying NOT NULL,
    number integer DEFAULT 1 NOT NULL,
    idle integer DEFAULT 0 NOT NULL,
    is_challenge boolean DEFAULT false NOT NULL,
    played boolean DEFAULT false NOT NULL,
    stale boolean DEFAULT false NOT NULL,
    starter_id bigint,
    message_id bigint,
    tried_at bigint,
    opened_at bigint DEFAULT '0'::bigint NOT NULL,
    nearest bigint,
    edited_at bigint,
    card_ids character varying DEFAULT ''::character varying NOT NULL,
    is_ranked boolean DEFAULT false NOT NULL,
    has_keypads boolean DEFAULT false NOT NULL
);
CREATE TABLE public.seen (
    channel_id bigint NOT NULL,
    numbers character varying NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.servers (
    guild_id bigint NOT NULL,
    language character varying,
    channel_id bigint,
    next_post_at bigint,
    zone character varying,
    post_time time without time zone,
    changed_at bigint,
    changed_on date,
    prefix character varying DEFAULT '!'::character varying NOT NULL,
    only_in character varying DEFAULT ''::character varying NOT NULL,
    rules character varying DEFAULT 'classic'::character varying NOT NULL,
    parent_id bigint,
    ping_role_id bigint
);
CREATE TABLE public.spans (
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE public.trainees (
    user_id bigint NOT NULL,
    rating integer NOT NULL,
    rated integer NOT NULL,
    number integer NOT NULL,
    hints integer NOT NULL,
    puzzle character varying NOT NULL,
    puzzle_rating integer,
    plan character varying,
    dealt_at bigint NOT NULL
);
CREATE TABLE public.trainings (
    user_id bigint NOT NULL,
    number integer NOT NULL,
    puzzle character varying NOT NULL,
    rating integer NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.deals VALUES ('2027-03-08', '6 2 9 4');
INSERT INTO public.deals VALUES ('2027-03-06', '2 2 3 5');
INSERT INTO public.deals VALUES ('2027-03-07', '7 3 2 6');
INSERT INTO public.deals VALUES ('2027-03-09', '8 2 4 6');
INSERT INTO public.deals VALUES ('2027-03-10', '9 8 7 4');
INSERT INTO public.entries VALUES (1456074469146624002, 0, 1456074443980800029, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 0, 1456074443980800030, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 0, 1456074469146624000, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 0, 1456074469146624001, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 1, 1456074443980800029, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 1, 1456074443980800030, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 2, 1456074443980800030, 0, '');
INSERT INTO public.entries VALUES (1456074469146624002, 3, 1456074443980800029, 1, '');
INSERT INTO public.entries VALUES (1456074469146624002, 3, 1456074469146624000, 0, '');
INSERT INTO public.finds VALUES (1456074443980800029, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.finds VALUES (1456074443980800030, '2027-03-08', '(+4+(*2*(+9-6)))');
INSERT INTO public.finishes VALUES (1456074469146624002, 1, 1456074443980800029, 1, 6, 5, 24, '(6 − 1) × 6 − 6', true);
INSERT INTO public.finishes VALUES (1456074469146624002, 1, 1456074443980800030, 2, 5, 9, 24, '(6 − 1) × 6 − 6', true);
INSERT INTO public.finishes VALUES (1456074469146624002, 2, 1456074443980800030, 1, 6, 9, 24, '(11 − 2) × 2 + 6', true);
INSERT INTO public.finishes VALUES (1456074469146624002, 3, 1456074469146624000, 1, 6, 9, 24, '(10 − 2) × (13 − 10)', true);
INSERT INTO public.firsts VALUES (1456074443980800023, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.firsts VALUES (1456074443980800023, '2027-03-08', '(+4+(*2*(+9-6)))');
INSERT INTO public.heartbeats VALUES (0, 1804509124);
INSERT INTO public.members VALUES (1456074443980800023, 1456074443980800029, 'alice', false, 6, 1);
INSERT INTO public.members VALUES (1456074443980800023, 1456074443980800030, 'bob', false, 5, 0);
INSERT INTO public.members VALUES (1456074443980800023, 1456074469146624000, 'carol', false, 6, 1);
INSERT INTO public.outages VALUES (1804507200, 1804509124);
INSERT INTO public.owner VALUES (1, 1456074443980800000);
INSERT INTO public.players VALUES (1456074443980800029, 1456074443980800023, false, 1, 1, 0, 1, 0);
INSERT INTO public.players VALUES (1456074443980800030, 1456074443980800023, false, 1, 1, 0, 1, 0);
INSERT INTO public.players VALUES (1456074469146624000, 1456074443980800023, false, 0, 0, 0, 1, 0);
INSERT INTO public.plays VALUES (1456074443980800029, '2027-03-08', 1, 0, false, false, '', 0, 1);
INSERT INTO public.plays VALUES (1456074443980800030, '2027-03-08', 1, 0, false, false, '', 0, 0);
INSERT INTO public.posts VALUES (1456074443980800023, '2027-03-08', 1456074443980800028, 1804509000, 1456074485923840000, false, 1804595400, 2);
INSERT INTO public.receipts VALUES (1456074532480614401, 1804509000, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074532480614406, 1804509000, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074532480614415, 1804509040, 'started');
INSERT INTO public.receipts VALUES (1456074595814604800, 1804509045, 'scored');
INSERT INTO public.receipts VALUES (1456074595814604802, 1804509049, 'scored');
INSERT INTO public.receipts VALUES (1456074722482585600, 1804509128, 'scored');
INSERT INTO public.receipts VALUES (1456074849150566402, 1804509207, 'scored');
INSERT INTO public.receipts VALUES (1456074849150566404, 1804509207, 'started');
INSERT INTO public.rounds VALUES (1456074469146624002, 1456074443980800023, '10 13 2 10', 24, 4, 1804509258, 'en', 'classic', '24,,0,3,60', '(10 − 2) × (13 − 10)', 'open', '', 3, 0, false, true, false, 1456074443980800029, 1456074724999168000, NULL, 1804509198, NULL, 1804509207, '1456074532480614416 1456074532480614425 1456074599170048000 1456074724999168000', true, false);
INSERT INTO public.rounds VALUES (1456074469146624003, 1456074443980800023, '3 3 8 8', 24, 5, 1804509507, 'en', 'classic', '24,,0,1,300', '8 ÷ (3 − 8 ÷ 3)', 'open', '', 1, 0, true, false, false, 1456074443980800030, 1456074849150566405, NULL, 1804509207, NULL, NULL, '1456074849150566405', false, false);
INSERT INTO public.seen VALUES (1456074469146624002, '6 1 6 6', 1804509040);
INSERT INTO public.seen VALUES (1456074469146624002, '6 2 2 11', 1804509119);
INSERT INTO public.seen VALUES (1456074469146624002, '10 13 2 10', 1804509198);
INSERT INTO public.seen VALUES (1456074469146624003, '3 3 8 8', 1804509207);
INSERT INTO public.servers VALUES (1456074443980800023, NULL, 1456074443980800028, 1804595400, 'UTC', '12:30:00', 1804507200, '2027-03-08', '!', '', 'classic', NULL, NULL);
INSERT INTO public.spans VALUES (1804507200, 1804509198);
INSERT INTO public.trainees VALUES (1456074443980800029, 1280, 3, 3, 1, '0.a.7.7.6.2', 1287, NULL, 1804509040);
INSERT INTO public.trainings VALUES (1456074443980800029, 1, '0.10.1.5.6', 1300);
INSERT INTO public.trainings VALUES (1456074443980800029, 2, '0.6.1.5.6.8', 1417);
INSERT INTO public.trainings VALUES (1456074443980800029, 3, '0.a.2.6.7.7', 1517);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (user_id, plan);
ALTER TABLE ONLY public.deals
    ADD CONSTRAINT deals_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (channel_id, number, user_id);
ALTER TABLE ONLY public.finds
    ADD CONSTRAINT finds_pkey PRIMARY KEY (user_id, day, way);
ALTER TABLE ONLY public.finishes
    ADD CONSTRAINT finishes_pkey PRIMARY KEY (channel_id, number, user_id);
ALTER TABLE ONLY public.firsts
    ADD CONSTRAINT firsts_pkey PRIMARY KEY (guild_id, day, way);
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
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (channel_id);
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_pkey PRIMARY KEY (channel_id, numbers);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (began_at);
ALTER TABLE ONLY public.trainees
    ADD CONSTRAINT trainees_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.trainings
    ADD CONSTRAINT trainings_pkey PRIMARY KEY (user_id, number);
CREATE INDEX ix_entries_user_id ON public.entries USING btree (user_id);
CREATE INDEX ix_finishes_user_id ON public.finishes USING btree (user_id);
CREATE INDEX ix_members_user_id ON public.members USING btree (user_id);
CREATE INDEX ix_players_home_guild_id ON public.players USING btree (home_guild_id);
CREATE INDEX ix_posts_stale ON public.posts USING btree (stale);
CREATE INDEX ix_servers_next_post_at ON public.servers USING btree (next_post_at);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES public.rounds(channel_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finds
    ADD CONSTRAINT finds_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finishes
    ADD CONSTRAINT finishes_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES public.rounds(channel_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.finishes
    ADD CONSTRAINT finishes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.firsts
    ADD CONSTRAINT firsts_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.servers(guild_id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.trainees
    ADD CONSTRAINT trainees_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trainings
    ADD CONSTRAINT trainings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
