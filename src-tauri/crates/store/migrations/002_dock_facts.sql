-- What each dock has reported of itself and its aircraft that outlasts a restart.
CREATE TABLE dock_facts (
    dock TEXT PRIMARY KEY REFERENCES docks,
    facts TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
