ALTER TABLE plans ADD COLUMN accepted TEXT NOT NULL DEFAULT '[]'; -- JSON

-- What blocks a route when it is flown from a dock with a return altitude.
CREATE TABLE findings (
    dock TEXT NOT NULL REFERENCES docks,
    route TEXT NOT NULL REFERENCES routes,
    rth_altitude_m INTEGER NOT NULL,
    inputs TEXT NOT NULL, -- a digest of the areas, limits and elevation file that it was checked against
    dock_facts TEXT NOT NULL, -- JSON
    hazards TEXT NOT NULL, -- JSON
    PRIMARY KEY (dock, route, rth_altitude_m)
) STRICT, WITHOUT ROWID;
