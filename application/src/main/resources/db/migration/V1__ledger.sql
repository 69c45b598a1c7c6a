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
    PRIMARY KEY (campaign, sequence_number)
);

-- The owner's key has no campaign. A key itself is never stored, only its SHA-256.
CREATE TABLE access_key (
    key_hash VARCHAR(64)  PRIMARY KEY,
    id       VARCHAR(64)  NOT NULL,
    campaign VARCHAR(64),
    holder   VARCHAR      NOT NULL,
    made_at  VARCHAR(40)  NOT NULL
);

-- The read models. Both tables can be emptied at any time, and fill again from domain_event.
CREATE TABLE view_cursor (
    campaign VARCHAR(64) PRIMARY KEY,
    version  INT         NOT NULL,
    entry    INT         NOT NULL,
    hash     VARCHAR(64) NOT NULL
);

CREATE TABLE view_row (
    campaign VARCHAR(64)  NOT NULL,
    shelf    VARCHAR(160) NOT NULL,
    place    BIGINT       NOT NULL,
    body     ${bytes}     NOT NULL,
    PRIMARY KEY (campaign, shelf, place)
);
