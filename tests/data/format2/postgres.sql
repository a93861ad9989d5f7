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
    targets integer DEFAULT 0 NOT NULL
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
    opened_at bigint DEFAULT '0'::bigint NOT NULL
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
INSERT INTO public.alembic_version VALUES ('0005');
INSERT INTO public.bests VALUES (1456074444135989254, ',,0,2,60', 40, 1805293876);
INSERT INTO public.bests VALUES (1456074444135989254, '24,,0,2,60', 66, 1805293929);
INSERT INTO public.deals VALUES ('2027-03-08', '6 2 9 4');
INSERT INTO public.deals VALUES ('2027-03-06', '2 2 3 5');
INSERT INTO public.deals VALUES ('2027-03-07', '7 3 2 6');
INSERT INTO public.deals VALUES ('2027-03-09', '8 2 4 6');
INSERT INTO public.deals VALUES ('2027-03-10', '9 8 7 4');
INSERT INTO public.deals VALUES ('2027-03-11', '1 3 6 7');
INSERT INTO public.deals VALUES ('2027-03-12', '9 6 8 5');
INSERT INTO public.deals VALUES ('2027-03-13', '9 2 2 6');
INSERT INTO public.deals VALUES ('2027-03-14', '5 4 5 9');
INSERT INTO public.deals VALUES ('2027-03-15', '3 3 8 1');
INSERT INTO public.deals VALUES ('2027-03-16', '2 4 1 4');
INSERT INTO public.deals VALUES ('2027-03-17', '7 3 7 6');
INSERT INTO public.deals VALUES ('2027-03-18', '5 9 8 4');
INSERT INTO public.deals VALUES ('2027-03-19', '8 3 7 0');
INSERT INTO public.deals VALUES ('2027-03-20', '6 3 2 4');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.finds VALUES (1456074444135989264, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-09', '(+2+(*4*(+8-6)))');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.finds VALUES (1456074444135989264, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-10', '(+4+7+8-9)');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-10', '(+4+7+8-9)');
INSERT INTO public.finds VALUES (1456074444135989266, '2027-03-10', '(+8+(*4/(+9-7)))');
INSERT INTO public.finds VALUES (1456074444135989265, '2027-03-10', '(+4+7+8-9)');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-12', '(+5+6+8-9)');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-12', '(+5+6+8-9)');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-13', '(*2*(+2+9-6))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-13', '(+9+(*6/2)-2)');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-13', '(*2*(+2+9-6))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-14', '(*(+(*5*9)-5)/4)');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-14', '(*(+(*5*9)-5)/4)');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-15', '(+1+8+(*3/3))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-15', '(*(+3-1)*(+8-3))');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-15', '(+1+8+(*3/3))');
INSERT INTO public.finds VALUES (1456074444135989266, '2027-03-15', '(*(+3-1)*(+8-3))');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-16', '(+2+4+4)');
INSERT INTO public.finds VALUES (1456074444135989266, '2027-03-16', '(+(*4*(+4-1))-2)');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-17', '(+3+7)');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-17', '(+3+6+(*7/7))');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-17', '(+3+7)');
INSERT INTO public.finds VALUES (1456074444135989264, '2027-03-17', '(+3+7)');
INSERT INTO public.finds VALUES (1456074444135989254, '2027-03-18', '(+4+5+9-8)');
INSERT INTO public.finds VALUES (1456074444135989255, '2027-03-18', '(+4+5+9-8)');
INSERT INTO public.finds VALUES (1456074444135989266, '2027-03-18', '(+4+5+9-8)');
INSERT INTO public.finishes VALUES (1456074444135989256, 1, 1456074444135989254, 1, 3, 4, 24, '(11 − 9) × 10 + 4', false);
INSERT INTO public.finishes VALUES (1456074444135989256, 1, 1456074444135989255, 2, 2, 8, 24, '(11 − 9) × 10 + 4', false);
INSERT INTO public.finishes VALUES (1456074444135989256, 2, 1456074444135989255, 1, 3, 4, 24, '(13 − 1) × (11 − 9)', false);
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-09', '(+2+(*4*(+8-6)))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-10', '(+4+7+8-9)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-08', '(+9+(*(+6-4)/2))');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-09', '(+2+6+(*8/4))');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-10', '(+4+7+8-9)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-10', '(+8+(*4/(+9-7)))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-12', '(+5+6+8-9)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-12', '(+5+6+8-9)');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-13', '(*2*(+2+9-6))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-13', '(+9+(*6/2)-2)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-13', '(*2*(+2+9-6))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-14', '(*(+(*5*9)-5)/4)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-14', '(*(+(*5*9)-5)/4)');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-15', '(+1+8+(*3/3))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-15', '(*(+3-1)*(+8-3))');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-15', '(+1+8+(*3/3))');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-15', '(*(+3-1)*(+8-3))');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-16', '(+2+4+4)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-16', '(+(*4*(+4-1))-2)');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-17', '(+3+7)');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-17', '(+3+6+(*7/7))');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-17', '(+3+7)');
INSERT INTO public.firsts VALUES (1456074444135989248, '2027-03-18', '(+4+5+9-8)');
INSERT INTO public.firsts VALUES (1456074444135989258, '2027-03-18', '(+4+5+9-8)');
INSERT INTO public.heartbeats VALUES (0, 1805380230);
INSERT INTO public.members VALUES (1456074444135989248, 1456074444135989264, 'carol', false, 0, 0);
INSERT INTO public.members VALUES (1456074444135989248, 1456074444135989265, NULL, false, 0, 0);
INSERT INTO public.members VALUES (1456074444135989258, 1456074444135989266, 'erin', false, 6, 2);
INSERT INTO public.members VALUES (1456074444135989258, 1456074444135989255, 'bob', false, 3, 1);
INSERT INTO public.members VALUES (1456074444135989248, 1456074444135989254, 'alice', false, 3, 1);
INSERT INTO public.members VALUES (1456074444135989248, 1456074444135989255, 'bob', false, 8, 2);
INSERT INTO public.outages VALUES (1804689000, 1804861800);
INSERT INTO public.owner VALUES (1, 1456074443980800000);
INSERT INTO public.players VALUES (1456074444135989266, 1456074444135989258, false, 4, 4, 0, 2, 0);
INSERT INTO public.players VALUES (1456074444135989254, 1456074444135989248, false, 10, 14, 0, 7, 14);
INSERT INTO public.players VALUES (1456074444135989255, 1456074444135989248, false, 9, 9, 2, 3, 1);
INSERT INTO public.players VALUES (1456074444135989265, 1456074444135989248, true, 1, 1, 0, 0, 0);
INSERT INTO public.players VALUES (1456074444135989264, 1456074444135989248, false, 3, 3, 2, 0, 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-08', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-08', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989264, '2027-03-08', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-09', 2, 0, false, false, '1 2 3 4 5 6 7 8 9', 9);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-09', 1, 1, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989264, '2027-03-09', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989265, '2027-03-09', 0, 1, false, true, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-10', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-10', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989266, '2027-03-10', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989265, '2027-03-10', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-12', 1, 0, true, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-12', 1, 0, true, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-13', 2, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-13', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-14', 1, 0, true, false, '1 2', 2);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-14', 1, 1, true, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-15', 2, 0, true, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-15', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989266, '2027-03-15', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-16', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989266, '2027-03-16', 1, 0, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-17', 2, 0, true, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-17', 1, 0, false, false, '9', 1);
INSERT INTO public.plays VALUES (1456074444135989264, '2027-03-17', 1, 2, false, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989254, '2027-03-18', 1, 0, true, false, '1 2 3', 3);
INSERT INTO public.plays VALUES (1456074444135989255, '2027-03-18', 1, 0, true, false, '', 0);
INSERT INTO public.plays VALUES (1456074444135989266, '2027-03-18', 1, 0, true, false, '', 0);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-14', 1456074444135989253, 1805034600, 1456074801910120448, false, 1805112000, 4);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-15', 1456074444135989253, 1805121000, 1456074864824680450, false, 1805198400, 3);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-15', 1456074444135989263, 1805121000, 1456074864824680448, false, 1805202000, 2);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-08', 1456074444135989263, 1804516200, 1456074464952320002, false, 1804600800, 1);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-09', 1456074444135989263, 1804602600, 1456074527866880002, false, 1804687200, 1);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-10', 1456074444135989263, 1804689000, 1456074590781440002, false, 1804773600, 3);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-16', 1456074444135989253, 1805207400, 1456074927739240450, false, 1805284800, 1);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-16', 1456074444135989263, 1805207400, 1456074927739240448, false, 1805288400, 1);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-12', 1456074444135989263, 1804861800, 1456074634137960462, false, 1804946400, 1);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-13', 1456074444135989263, 1804948200, 1456074738995560450, false, 1805029200, 1);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-14', 1456074444135989263, 1805034600, 1456074801910120450, false, 1805115600, 1);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-08', 1456074444135989253, 1804516200, 1456074464952320000, false, 1804595400, 5);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-09', 1456074444135989253, 1804602600, 1456074527866880000, false, 1804681800, 6);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-10', 1456074444135989253, 1804689000, 1456074590781440000, false, 1804768200, 5);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-12', 1456074444135989253, 1804861800, 1456074634137960459, false, 1804941000, 3);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-13', 1456074444135989253, 1804948200, 1456074738995560448, false, 1805027400, 4);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-17', 1456074444135989263, 1805293800, 1456074990653800448, false, 1805374800, 1);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-17', 1456074444135989253, 1805293800, 1456074990653800450, false, 1805371200, 4);
INSERT INTO public.posts VALUES (1456074444135989248, '2027-03-18', 1456074444135989253, 1805380200, 1456075053568360450, false, 1805457600, 2);
INSERT INTO public.posts VALUES (1456074444135989258, '2027-03-18', 1456074444135989263, 1805380200, 1456075053568360448, false, 1805461200, 2);
INSERT INTO public.receipts VALUES (1456074722637774848, 1804861801, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074722637774850, 1804861801, 'new');
INSERT INTO public.receipts VALUES (1456074785971765248, 1804948200, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074785971765250, 1804948200, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074785971765252, 1804948200, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074785971765254, 1804948200, 'started');
INSERT INTO public.receipts VALUES (1456074785971765256, 1804948212, '1.3');
INSERT INTO public.receipts VALUES (1456074785971765258, 1804948212, 'started');
INSERT INTO public.receipts VALUES (1456074785971765260, 1804948224, '1.3');
INSERT INTO public.receipts VALUES (1456074785971765262, 1804948224, 'started');
INSERT INTO public.receipts VALUES (1456074785971765264, 1804948236, '1.3');
INSERT INTO public.receipts VALUES (1456074785971765266, 1804948236, 'started');
INSERT INTO public.receipts VALUES (1456074785971765268, 1804948248, '1.3');
INSERT INTO public.receipts VALUES (1456074849305755648, 1805034600, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074849305755650, 1805034600, 'new');
INSERT INTO public.receipts VALUES (1456074849305755652, 1805034600, 'new');
INSERT INTO public.receipts VALUES (1456074849305755656, 1805034600, 'new');
INSERT INTO public.receipts VALUES (1456074912639746048, 1805121000, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074912639746050, 1805121000, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074912639746052, 1805121000, 'new');
INSERT INTO public.receipts VALUES (1456074912639746054, 1805121000, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074975973736448, 1805207400, 'first_in_server');
INSERT INTO public.receipts VALUES (1456074975973736450, 1805207400, 'first_in_server');
INSERT INTO public.receipts VALUES (1456075039307726848, 1805293800, 'first_in_server');
INSERT INTO public.receipts VALUES (1456075039307726850, 1805293800, 'first_in_server');
INSERT INTO public.receipts VALUES (1456075039307726852, 1805293800, 'new');
INSERT INTO public.receipts VALUES (1456075039307726854, 1805293800, 'new');
INSERT INTO public.receipts VALUES (1456075039307726859, 1805293800, 'new');
INSERT INTO public.receipts VALUES (1456075039307726861, 1805293800, 'started');
INSERT INTO public.receipts VALUES (1456075039307726863, 1805293828, '1.3');
INSERT INTO public.receipts VALUES (1456075039307726866, 1805293856, '1.3');
INSERT INTO public.receipts VALUES (1456075039307726869, 1805293856, 'started');
INSERT INTO public.receipts VALUES (1456075039307726871, 1805293876, '1.3');
INSERT INTO public.receipts VALUES (1456075039307726874, 1805293896, '1.3');
INSERT INTO public.receipts VALUES (1456075039307726877, 1805293896, 'started');
INSERT INTO public.receipts VALUES (1456075039307726879, 1805293929, '1.3');
INSERT INTO public.receipts VALUES (1456075039307726882, 1805293962, '1.3');
INSERT INTO public.receipts VALUES (1456075102641717248, 1805380200, 'first_in_server');
INSERT INTO public.receipts VALUES (1456075102641717250, 1805380200, 'new');
INSERT INTO public.receipts VALUES (1456075102641717252, 1805380200, 'new');
INSERT INTO public.receipts VALUES (1456075102641717254, 1805380200, 'new');
INSERT INTO public.receipts VALUES (1456075102641717256, 1805380200, 'new');
INSERT INTO public.receipts VALUES (1456075102641717258, 1805380200, 'new');
INSERT INTO public.receipts VALUES (1456075165975707648, 1805380230, 'started');
INSERT INTO public.receipts VALUES (1456075165975707653, 1805380234, '1.3');
INSERT INTO public.receipts VALUES (1456075165975707658, 1805380238, '2.2');
INSERT INTO public.receipts VALUES (1456075229309698051, 1805380257, '1.3');
INSERT INTO public.rounds VALUES (1456074444135989256, 1456074444135989248, '11 1 9 13', 24, 0, 1805380267, 'en', 'powers', '24,,64,3,90', '(13 − 1) × (11 − 9)', 'open', '', 2, 0, false, true, false, 1456074444135989254, 1456075179397480448, NULL, 1805380253);
INSERT INTO public.seen VALUES (1456074444135989256, '6 4 9 8', 1804948200);
INSERT INTO public.seen VALUES (1456074444135989263, '3 3 7 9', 1804948212);
INSERT INTO public.seen VALUES (1456074444135989263, '9 0 1 6', 1804948224);
INSERT INTO public.seen VALUES (1456074444135989263, '7 7 6 2', 1804948236);
INSERT INTO public.seen VALUES (1456074444135989267, '3 6 4 3', 1805293800);
INSERT INTO public.seen VALUES (1456074444135989267, '2 3 7 3', 1805293828);
INSERT INTO public.seen VALUES (1456074444135989267, '1 3 1 7', 1805293856);
INSERT INTO public.seen VALUES (1456074444135989267, '1 3 8 0', 1805293876);
INSERT INTO public.seen VALUES (1456074444135989267, '3 1 8 1', 1805293896);
INSERT INTO public.seen VALUES (1456074444135989267, '5 12 2 6', 1805293929);
INSERT INTO public.seen VALUES (1456074444135989256, '9 11 10 4', 1805380230);
INSERT INTO public.seen VALUES (1456074444135989256, '11 1 9 13', 1805380253);
INSERT INTO public.servers VALUES (1456074444135989258, 'ja', 1456074444135989263, 1805461200, 'America/New_York', '09:00:00', 1804507200, '2027-03-08', '!', '', 'classic', NULL, NULL);
INSERT INTO public.servers VALUES (1456074444135989248, NULL, 1456074444135989253, 1805457600, 'Asia/Tokyo', '21:00:00', 1805049000, '2027-03-14', '?', '1456074444135989253 1456074444135989256', 'powers', NULL, 1456074444135989257);
INSERT INTO public.spans VALUES (1804507200, 1805380200);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (user_id, plan);
ALTER TABLE ONLY public.deals
    ADD CONSTRAINT deals_pkey PRIMARY KEY (day);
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
CREATE INDEX ix_finishes_user_id ON public.finishes USING btree (user_id);
CREATE INDEX ix_members_user_id ON public.members USING btree (user_id);
CREATE INDEX ix_players_home_guild_id ON public.players USING btree (home_guild_id);
CREATE INDEX ix_posts_stale ON public.posts USING btree (stale);
CREATE INDEX ix_servers_next_post_at ON public.servers USING btree (next_post_at);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.players(user_id) ON DELETE CASCADE;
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
