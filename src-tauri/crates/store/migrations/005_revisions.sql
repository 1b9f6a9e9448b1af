-- A plan's values become its first revision. Its id stays a name of the plan that it is part of.
CREATE TABLE revisions (
    id TEXT PRIMARY KEY,
    plan TEXT NOT NULL REFERENCES plans,
    name TEXT NOT NULL,
    dock TEXT NOT NULL REFERENCES docks,
    route TEXT NOT NULL REFERENCES routes,
    options TEXT NOT NULL, -- JSON
    created_ms INTEGER NOT NULL,
    terms TEXT NOT NULL, -- JSON
    zone TEXT NOT NULL,
    trigger TEXT NOT NULL, -- JSON
    steps TEXT NOT NULL -- JSON
) STRICT;

INSERT INTO revisions
SELECT id, id, name, dock, route, options, created_ms, terms, coalesce(course ->> 'zone', 'UTC'), trigger, steps
FROM plans ORDER BY rowid;

CREATE INDEX revisions_by_plan ON revisions (plan);
CREATE INDEX revisions_by_dock ON revisions (dock);
CREATE INDEX revisions_rehearsed ON revisions (dock) WHERE terms ->> 'rehearsal';

-- `join_split_plans` reads this table, writes the plans, and drops it.
CREATE TABLE split_plans AS SELECT id, course, accepted FROM plans ORDER BY rowid;

DROP TABLE plans;

-- The other columns repeat `plan`.
CREATE TABLE plans (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    dock TEXT NOT NULL, -- a team's station may hear of a plan before it hears of the dock that the plan has moved to
    unmade_after_ms INTEGER, -- while it has jobs yet to make
    on_demand INTEGER NOT NULL, -- until it has ended
    suspended INTEGER NOT NULL,
    updating INTEGER NOT NULL,
    zone_rules TEXT NOT NULL,
    accepted TEXT NOT NULL, -- JSON
    plan TEXT NOT NULL -- JSON
) STRICT;

INSERT INTO plans SELECT id, name, dock, NULL, 0, 0, 0, '', '[]', 'null' FROM revisions ORDER BY rowid;

CREATE INDEX plans_by_dock ON plans (dock);
CREATE INDEX plans_on_demand ON plans (name) WHERE on_demand;
CREATE INDEX plans_unmade ON plans (unmade_after_ms) WHERE unmade_after_ms IS NOT NULL;
CREATE INDEX plans_suspended ON plans (id) WHERE suspended;
CREATE INDEX plans_updating ON plans (id) WHERE updating;

ALTER TABLE jobs ADD COLUMN revision TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN occurrence TEXT; -- such as 2027-03-01/0
ALTER TABLE jobs ADD COLUMN continues INTEGER NOT NULL DEFAULT 0;
UPDATE jobs SET revision = plan;

CREATE INDEX jobs_by_occurrence ON jobs (plan, occurrence) WHERE occurrence IS NOT NULL;
CREATE INDEX jobs_resuming ON jobs (resumes ->> 'mission') WHERE resumes IS NOT NULL;
