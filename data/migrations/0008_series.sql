-- A tournament whose matches are series. target is 0 for single games.
ALTER TABLE tournaments ADD COLUMN target INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN doubling INTEGER NOT NULL DEFAULT 1;

-- When sign-up ends and it starts by itself, if a time was given.
ALTER TABLE tournaments ADD COLUMN starts_at DOUBLE PRECISION;
