-- Instants are milliseconds since 1970 (UTC). Columns named in a comment as JSON hold a type of the plan or steps crate.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

CREATE TABLE brokers (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since passwords are filed under it
    name TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    username TEXT,
    ca_pem TEXT
) STRICT;

INSERT INTO brokers (id, name, url) VALUES (0, 'built-in', '');

CREATE TABLE docks (
    sn TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    zone TEXT NOT NULL,
    lead_s INTEGER NOT NULL,
    rules TEXT NOT NULL, -- JSON
    broker INTEGER REFERENCES brokers -- NULL once the dock is removed; the row stays for its jobs
) STRICT, WITHOUT ROWID;

-- How far each dock has come in joining.
CREATE TABLE joinings (
    dock TEXT PRIMARY KEY REFERENCES docks,
    salt TEXT NOT NULL, -- with a secret that is kept elsewhere, it gives the dock's password for the built-in broker
    configured INTEGER NOT NULL DEFAULT 0,
    bound INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- Whose each dock is, while this station is in a team. Other stations' docks, plans and jobs are mirrored in the usual tables.
CREATE TABLE holdings (
    dock TEXT PRIMARY KEY,
    mirrored INTEGER NOT NULL, -- repeats `holding`
    holding TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

-- The other station that has a job's history, track and media.
CREATE TABLE keepers (
    job TEXT PRIMARY KEY,
    station TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE routes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    token TEXT NOT NULL UNIQUE,
    md5 TEXT NOT NULL,
    waypoints INTEGER NOT NULL,
    length_m REAL NOT NULL,
    duration_s REAL NOT NULL,
    aircraft TEXT,
    leaves_on_signal_loss INTEGER NOT NULL,
    rth_altitude_m INTEGER NOT NULL,
    imported_ms INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    start TEXT NOT NULL, -- JSON
    family TEXT NOT NULL, -- the id of the first version
    version INTEGER NOT NULL,
    superseded INTEGER NOT NULL,
    repairs TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;

-- Apart from `routes`, so that lists and joins never page through a file.
CREATE TABLE route_files (
    route TEXT PRIMARY KEY REFERENCES routes,
    kmz BLOB NOT NULL,
    design TEXT -- JSON, for a route that was drawn
) STRICT;

CREATE TABLE plans (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    dock TEXT NOT NULL REFERENCES docks,
    route TEXT NOT NULL REFERENCES routes,
    options TEXT NOT NULL, -- JSON
    created_ms INTEGER NOT NULL,
    terms TEXT NOT NULL, -- JSON
    unmade_after_ms INTEGER, -- repeats `course`, while the plan has jobs yet to make and is not suspended
    course TEXT NOT NULL, -- JSON
    trigger TEXT NOT NULL, -- JSON
    steps TEXT NOT NULL, -- JSON
    on_demand INTEGER NOT NULL -- repeats `trigger`, until the plan has ended
) STRICT;

CREATE INDEX plans_by_dock ON plans (dock);
CREATE INDEX plans_rehearsed ON plans (dock) WHERE terms ->> 'rehearsal';
CREATE INDEX plans_on_demand ON plans (name) WHERE on_demand;
CREATE INDEX plans_unmade ON plans (unmade_after_ms) WHERE unmade_after_ms IS NOT NULL;

-- What past flights have taught about a route on a dock. The seconds repeat `experience`.
CREATE TABLE paces (
    dock TEXT NOT NULL REFERENCES docks,
    route TEXT NOT NULL REFERENCES routes,
    flight_s INTEGER,
    recharge_s INTEGER,
    experience TEXT NOT NULL, -- JSON
    PRIMARY KEY (dock, route)
) STRICT, WITHOUT ROWID;

CREATE TABLE jobs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    plan TEXT NOT NULL REFERENCES plans,
    dock TEXT NOT NULL REFERENCES docks,
    launch TEXT NOT NULL, -- JSON
    begin_ms INTEGER NOT NULL,
    end_ms INTEGER,
    follows TEXT REFERENCES jobs (id),
    attempt INTEGER NOT NULL,
    open INTEGER NOT NULL, -- the station still has something to do for it
    state TEXT NOT NULL,
    cause TEXT NOT NULL, -- JSON
    at_dock INTEGER NOT NULL,
    reported_ready INTEGER NOT NULL,
    stop_asked INTEGER NOT NULL,
    recalled INTEGER NOT NULL,
    warned_offline INTEGER NOT NULL,
    launched_ms INTEGER,
    ended_ms INTEGER,
    percent INTEGER,
    media_count INTEGER,
    break_point TEXT, -- JSON
    resumes TEXT, -- JSON
    stage TEXT -- JSON
) STRICT;

CREATE INDEX jobs_by_begin ON jobs (begin_ms);
CREATE INDEX jobs_by_plan ON jobs (plan, begin_ms);
CREATE INDEX jobs_by_dock ON jobs (dock, begin_ms);
CREATE INDEX jobs_open ON jobs (begin_ms) WHERE open;
CREATE INDEX jobs_unconfirmed ON jobs (begin_ms) WHERE state = 'unconfirmed';
CREATE INDEX jobs_following ON jobs (follows) WHERE follows IS NOT NULL;

CREATE TABLE history (
    number INTEGER PRIMARY KEY,
    job INTEGER NOT NULL REFERENCES jobs,
    at_ms INTEGER NOT NULL,
    state TEXT NOT NULL,
    cause TEXT NOT NULL, -- JSON
    pilot TEXT -- who was on duty
) STRICT;

CREATE INDEX history_by_job ON history (job);

-- A job's steps before its flight, or after it.
CREATE TABLE step_runs (
    job INTEGER NOT NULL REFERENCES jobs,
    phase TEXT NOT NULL,
    outcome TEXT,
    state TEXT NOT NULL, -- JSON
    facts TEXT, -- JSON
    PRIMARY KEY (job, phase)
) STRICT;

CREATE INDEX step_runs_open ON step_runs (job) WHERE state ->> 'kind' = 'open';

-- Those in the state `queued` are their type's queue.
CREATE TABLE steps (
    job INTEGER NOT NULL,
    phase TEXT NOT NULL,
    place TEXT NOT NULL,
    type TEXT NOT NULL,
    state TEXT NOT NULL, -- repeats `record`
    record TEXT NOT NULL, -- JSON
    PRIMARY KEY (job, phase, place),
    FOREIGN KEY (job, phase) REFERENCES step_runs
) STRICT;

CREATE INDEX steps_to_approve ON steps (job) WHERE type = 'approval' AND state = 'waiting';

-- They may only start plans.
CREATE TABLE tokens (
    name TEXT PRIMARY KEY,
    sha256 TEXT NOT NULL UNIQUE,
    plans TEXT NOT NULL, -- JSON
    created_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The job that each idempotency key has started.
CREATE TABLE starts (
    caller TEXT NOT NULL, -- a token's name, or empty
    key TEXT NOT NULL,
    plan TEXT NOT NULL REFERENCES plans,
    job TEXT NOT NULL REFERENCES jobs (id),
    PRIMARY KEY (caller, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE notices (
    id INTEGER PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    notice TEXT NOT NULL -- JSON
) STRICT;

-- The notices that must be acknowledged.
CREATE TABLE alarms (
    notice INTEGER PRIMARY KEY REFERENCES notices,
    acknowledged_ms INTEGER
) STRICT;

CREATE INDEX alarms_open ON alarms (notice) WHERE acknowledged_ms IS NULL;

-- What is known of a job's media as a whole.
CREATE TABLE job_media (
    job TEXT PRIMARY KEY REFERENCES jobs (id),
    folder TEXT, -- inside the media folder; fixed by the first file, so that renaming a dock splits no job
    expected INTEGER,
    warned INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE media (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job TEXT REFERENCES jobs (id), -- NULL for a flight that the station does not know
    key TEXT NOT NULL,
    place TEXT NOT NULL UNIQUE, -- a path, relative if inside the data folder, or an s3:// address
    bytes INTEGER, -- NULL in the operator's own store
    position TEXT, -- JSON
    received_ms INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0 -- by the retention rule
) STRICT;

CREATE INDEX media_by_job ON media (job);
CREATE INDEX media_by_key ON media (key);
CREATE INDEX media_on_disk ON media (received_ms) WHERE bytes IS NOT NULL AND NOT deleted;

-- What was recorded of a flight. Written in batches of its own, never by the commit that launches.
CREATE TABLE tracks (
    job INTEGER PRIMARY KEY REFERENCES jobs,
    dock_position TEXT, -- JSON
    weather TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE track_points (
    job INTEGER NOT NULL REFERENCES jobs,
    step INTEGER NOT NULL, -- from 1; the clock may be set back during a flight
    at_ms INTEGER NOT NULL,
    latitude REAL NOT NULL,
    longitude REAL NOT NULL,
    height_m REAL,
    battery_percent INTEGER,
    PRIMARY KEY (job, step)
) STRICT, WITHOUT ROWID;

-- Everyone who has been on duty.
CREATE TABLE pilots (
    name TEXT PRIMARY KEY,
    on_duty INTEGER NOT NULL,
    since_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX pilot_on_duty ON pilots (on_duty) WHERE on_duty;

-- The flight log. A job enters these only when it is over, so a launch writes to neither.
CREATE INDEX flights_by_time ON jobs (coalesce(launched_ms, begin_ms), number, state, dock, plan, launched_ms, begin_ms)
    WHERE state NOT IN ('planned', 'prepared', 'launching', 'flying', 'paused')
        AND (state != 'canceled' OR launched_ms IS NOT NULL);
CREATE INDEX flights_by_dock ON jobs (
        dock, state, coalesce(launched_ms, begin_ms), launched_ms, begin_ms,
        CASE WHEN cause ->> 'kind' = 'ended' THEN max(ended_ms - launched_ms, 0) END
    )
    WHERE state NOT IN ('planned', 'prepared', 'launching', 'flying', 'paused')
        AND (state != 'canceled' OR launched_ms IS NOT NULL);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    pilot TEXT,
    request TEXT NOT NULL,
    subject TEXT NOT NULL,
    dock TEXT,
    job TEXT,
    details TEXT NOT NULL, -- JSON
    done INTEGER, -- NULL if nobody knows
    error TEXT
) STRICT;

CREATE INDEX audit_by_time ON audit (at_ms);
