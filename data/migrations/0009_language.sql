-- One of Discord's locales, for what a whole channel sees. With none, that follows the server's own.
ALTER TABLE guilds ADD COLUMN language TEXT NOT NULL DEFAULT '';
