-- A proposal stays when it is settled, so that a request which is sent again finds it so.
-- It is cleared once neither the GM nor its player has anything left to do with it.
ALTER TABLE proposal ADD COLUMN status VARCHAR(16) DEFAULT 'WAITING' NOT NULL;
ALTER TABLE proposal ADD COLUMN reason VARCHAR;
ALTER TABLE proposal ADD COLUMN cleared BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE proposal SET status = 'DECLINED' WHERE body LIKE '%"declined":true}';
CREATE INDEX proposal_uncleared ON proposal (campaign, cleared);

ALTER TABLE view_row RENAME COLUMN shelf TO projection;
