/** What the owner of an installation needs: health, metrics, backups, and the archiving and deletion of campaigns. */
@NullMarked
package org.ledgerdemain.web.operations;

import org.jspecify.annotations.NullMarked;
