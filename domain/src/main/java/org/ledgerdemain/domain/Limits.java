package org.ledgerdemain.domain;

/** Every limit of the ledger. Each lies well above real play; docs/limits.md states them for users. */
public final class Limits {

    public static final int NAME_LENGTH = 120;
    public static final int TEXT_LENGTH = 2_000;
    public static final long AMOUNT = 1_000_000_000;
    public static final int LEVEL = 100;
    public static final int SCORE = 30;
    public static final int CLOCK_STEP_DAYS = 36_500;
    public static final int LAST_DAY = 3_650_000;
    public static final int PARTIES = 1_000;
    public static final int KEYS = 1_000;
    public static final int BAD_KEYS = 20;
    public static final int REQUESTS = 512;
    public static final int REQUESTS_OF_A_KEY = 64;
    public static final int BACKUPS = 14;

    @Internal
    public static final int TAKEOVER_SECONDS = 20;

    public static final int PROPOSALS = 20;
    public static final int SETTLED_PROPOSALS = 1_000;
    public static final int PROPOSAL_LENGTH = 64 * 1024;
    public static final int BATCH_COMMANDS = 100;
    public static final int SPELLS = 5_000;
    public static final int CLASSES = 50;
    public static final int SLOTS = 99;
    public static final int TURNS = 1_000;
    public static final int EFFECT_TURNS = 1_000_000;
    public static final int SHARE = 1_000;
    public static final int RUNNING_EFFECTS = 500;
    public static final int DURATION = 1_000;
    public static final int DURATION_DICE = 20;
    public static final int ITEMS = 5_000;
    public static final int CHARGES = 1_000;
    public static final int ITEM_SPELLS = 20;
    public static final int SCROLL_SPELLS = 7;
    public static final int ASSISTANTS = 20;
    public static final int QUEUED_WORK = 50;
    public static final int REMINDERS = 500;
    public static final int REMINDERS_IN_A_MOVE = 1_000;
    public static final int LIST_ITEMS = 1_000;
    public static final int REPLACEMENT_COMMANDS = 100;
    public static final int ENTRIES = 2_000_000;

    @Internal
    public static final int SERVICE_MEGABYTES = 48;

    @Internal
    public static final int CAMPAIGNS_HEAP_PERCENT = 75;

    @Internal
    public static final int UNSENT_HEAP_PERCENT = 10;

    public static final int PAGE_SIZE = 1_000;
    public static final int BODY_BYTES = 2 * 1024 * 1024;
    public static final int SMALL_BODY_BYTES = 64 * 1024;
    public static final int JSON_DEPTH = 32;
    public static final int IDEMPOTENCY_KEY_LENGTH = 255;
    public static final int IMPORT_ROWS = 10_000;
    public static final int IMPORT_COLUMNS = 200;
    public static final int IMPORT_FILES = 2_000;
    public static final int UNZIPPED_BYTES = 4 * 1024 * 1024;
    public static final int WORKBOOK_BYTES = 8 * 1024 * 1024;
    public static final int RULEBOOK_VALUES = 200_000;
    public static final int TITLE_ROWS = 20;
    public static final int IMPORT_QUESTIONS = 50;
    public static final int MONTHS = 100;
    public static final int MONTH_DAYS = 1_000;
    public static final int WEEKDAYS = 100;
    public static final int YEAR = 10_000_000;
    public static final int EXPORT_LINE_LENGTH = 16 * 1024 * 1024;
    public static final int EXPORT_LINE_VALUES = 1_000_000;
    /** The most that an entry may have, where the heap has room for it. */
    public static final int ENTRY_BYTES = 128 * 1024 * 1024;

    public static final int ENTRY_VALUES = 8_000_000;
    /** Of a correction's knock-ons, in a reply or a page. */
    @Internal
    public static final int TOLD_EVENTS = 2_000;

    public static final long IMPORT_BYTES = 4L * 1024 * 1024 * 1024;
    public static final int SUBSCRIBERS = 20;
    public static final int REACTION_COMMANDS = 20;
    public static final int REACTION_DEPTH = 3;

    @Internal
    public static final int KEPT_PROJECTIONS = 1_000;

    public static final int URL_LENGTH = 2_000;
    public static final int DELIVERY_SECONDS = 15;
    public static final int RETRY_AFTER_HOURS = 24;
    public static final int STREAMS = 2_000;
    public static final int STREAMS_OF_A_KEY = 200;
    public static final int STREAM_LAG = 1_000;

    private Limits() {}
}
