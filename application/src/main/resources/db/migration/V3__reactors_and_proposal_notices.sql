-- The id of the key that made a proposal, so that a page reads only its own player's answered ones. Older rows have none.
ALTER TABLE proposal ADD COLUMN author VARCHAR;

-- What becomes of a reactor's commands. Other subscribers have no use for it.
ALTER TABLE subscription ADD COLUMN reaction_mode VARCHAR(16) DEFAULT 'OFF' NOT NULL;

-- Where people reach the service, for a subscriber that is told of proposals in place of entries.
ALTER TABLE subscription ADD COLUMN proposals_at VARCHAR;

-- The proposals that each such subscriber has been told of.
CREATE TABLE subscription_notice (
    campaign   VARCHAR(64) NOT NULL,
    subscriber VARCHAR(64) NOT NULL,
    proposal   VARCHAR(64) NOT NULL,
    PRIMARY KEY (campaign, subscriber, proposal),
    FOREIGN KEY (campaign, subscriber) REFERENCES subscription ON DELETE CASCADE,
    FOREIGN KEY (campaign, proposal) REFERENCES proposal ON DELETE CASCADE
);
