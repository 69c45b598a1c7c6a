package org.ledgerdemain.projections.delivery.channels;

import org.ledgerdemain.application.campaigns.CampaignId;

/**
 * Word that a proposal waits for the GM.
 *
 * @param summary as everyone at the table would read it
 * @param link to the page on which it is answered
 */
public record WaitingProposal(CampaignId campaign, String proposal, String by, String summary, String link) {}
