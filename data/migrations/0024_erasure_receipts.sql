-- Who asked to be forgotten in the last month. A file beside the database has a copy, so a receipt that is there and
-- not here shows that a backup from before that erasure has been restored.
CREATE TABLE erasure_receipts (
    pseudonym TEXT PRIMARY KEY,
    secret TEXT NOT NULL, -- the key of the pseudonym, which an old backup may lack
    day TEXT NOT NULL, -- the UTC date; a time would tie the pseudonym to the match that its player resigned
    repeats INTEGER NOT NULL -- how many receipts for the same player it has replaced
);
