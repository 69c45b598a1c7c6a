package org.ledgerdemain.application.campaigns;

/** The submission that makes entry 1, and with it the aggregate. */
record CreateCampaign(Submission submission) {}
