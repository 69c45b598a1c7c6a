/** The write side: a command goes through Axon's bus to the aggregate, and its reply waits for the disk. */
@NullMarked
package org.ledgerdemain.application.campaigns;

import org.jspecify.annotations.NullMarked;
