package org.ledgerdemain.projections.belongings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.table.Link;

/** One thing, as a page lists it. The links are those that the reader may follow. */
public record Belonging(
        Id id, @Nullable PartyId owner, String title, List<Tag> tags, String details, List<Link> links) {}
