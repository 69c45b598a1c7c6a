-- A campaign, and the number and chain hash of its newest entry. They move in the transaction that appends.
-- Every table with rows of a campaign refers to this one, so a deletion leaves nothing behind.
CREATE TABLE campaign (
    id       VARCHAR(64) PRIMARY KEY,
    entries  INT         NOT NULL,
    head     VARCHAR(64) NOT NULL,
    archived BOOLEAN     DEFAULT FALSE NOT NULL
);

-- The one record. Axon appends to it, and nothing updates it.
CREATE TABLE domain_event (
    campaign        VARCHAR(64)  NOT NULL,
    sequence_number BIGINT       NOT NULL,
    aggregate_type  VARCHAR(64),
    message_id      VARCHAR(64)  NOT NULL,
    stored_at       VARCHAR(40)  NOT NULL,
    event_type      VARCHAR(255) NOT NULL,
    revision        VARCHAR(10)  NOT NULL,
    payload         ${bytes}     NOT NULL,
    meta_data       ${bytes}     NOT NULL,
    PRIMARY KEY (campaign, sequence_number),
    FOREIGN KEY (campaign) REFERENCES campaign ON DELETE CASCADE
);

-- What a player has asked of the GM. It becomes part of the record only when it is approved.
CREATE TABLE proposal (
    campaign VARCHAR(64) NOT NULL,
    id       VARCHAR(64) NOT NULL,
    body     VARCHAR     NOT NULL,
    made_at  VARCHAR(40) NOT NULL,
    PRIMARY KEY (campaign, id),
    FOREIGN KEY (campaign) REFERENCES campaign ON DELETE CASCADE
);

-- The owner's key has no campaign. A key itself is never stored, only its SHA-256.
CREATE TABLE access_key (
    key_hash VARCHAR(64)  PRIMARY KEY,
    id       VARCHAR(64)  NOT NULL,
    campaign VARCHAR(64),
    holder   VARCHAR      NOT NULL,
    made_at  VARCHAR(40)  NOT NULL,
    FOREIGN KEY (campaign) REFERENCES campaign ON DELETE CASCADE
);
CREATE INDEX access_key_of_campaign ON access_key (campaign);

-- The read models. Both tables can be emptied at any time, and fill again from domain_event.
CREATE TABLE view_cursor (
    campaign VARCHAR(64) PRIMARY KEY,
    version  INT         NOT NULL,
    entry    INT         NOT NULL,
    hash     VARCHAR(64) NOT NULL,
    FOREIGN KEY (campaign) REFERENCES campaign ON DELETE CASCADE
);

CREATE TABLE view_row (
    campaign VARCHAR(64)  NOT NULL,
    shelf    VARCHAR(160) NOT NULL,
    place    BIGINT       NOT NULL,
    body     ${bytes}     NOT NULL,
    PRIMARY KEY (campaign, shelf, place),
    FOREIGN KEY (campaign) REFERENCES campaign ON DELETE CASCADE
);

-- One subscriber in one campaign. It has had everything up to the entry, and the next entry up to the part.
-- A webhook's secret signs each request, so unlike a key it is stored as it is. Times are milliseconds since 1970.
CREATE TABLE subscription (
    campaign      VARCHAR(64) NOT NULL,
    id            VARCHAR(64) NOT NULL,
    kind          VARCHAR(16) NOT NULL,
    name          VARCHAR     NOT NULL,
    role          VARCHAR(16) NOT NULL,
    types         VARCHAR     NOT NULL,
    url           VARCHAR     NOT NULL,
    secret        VARCHAR     NOT NULL,
    made_at       BIGINT      NOT NULL,
    state         VARCHAR(16) NOT NULL,
    entry         INT         NOT NULL,
    part          INT         DEFAULT 0 NOT NULL,
    not_before    BIGINT      DEFAULT 0 NOT NULL,
    last_error    VARCHAR,
    last_error_at BIGINT,
    PRIMARY KEY (campaign, id),
    FOREIGN KEY (campaign) REFERENCES campaign ON DELETE CASCADE
);

-- The Java subscribers that have ever been installed. "From now" is settled once, when one is entered here.
CREATE TABLE java_subscriber (
    name VARCHAR(64) PRIMARY KEY
);

-- One row, which the health check writes: a full disk can still be read.
CREATE TABLE heartbeat (
    beats BIGINT NOT NULL
);
INSERT INTO heartbeat VALUES (0);
