package org.ledgerdemain.projections.items;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.items.ChargeCost;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemDesign;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * A magic item as a reader sees it.
 *
 * @param spells those that it still holds
 * @param charges left out where it has no count, or the reader does not know it
 * @param costs the spells that take other than one charge
 * @param hidden whether it is kept from the players
 */
public record ItemView(
        ItemId id,
        String name,
        ItemKind kind,
        @Nullable PartyId holder,
        @Nullable PartyId owner,
        @Nullable String place,
        Fate status,
        List<SpellId> spells,
        @Nullable Integer charges,
        boolean chargesKnown,
        List<ChargeCost> costs,
        @Nullable String description,
        @Nullable Integer level,
        @Nullable SpellDuration duration,
        boolean hidden) {
    public static ItemView of(SeenCampaign seen, Item item) {
        ItemDesign design = item.design();
        Keeping keeping = seen.keeping(item.id(), item.keeping());
        return new ItemView(
                item.id(),
                item.id().inWords(seen.campaign()),
                design.kind(),
                keeping.holder(),
                keeping.owner(),
                keeping.place(),
                keeping.fate(),
                seen.known(item.spells()),
                (seen.audience().reader().isGm() ? item : item.asPlayersKnowIt()).charges(),
                item.chargesKnown(),
                design.costs().stream()
                        .filter(cost -> seen.knowsOf(cost.spell()))
                        .toList(),
                design.description(),
                design.level(),
                design.duration(),
                seen.isSecret(item.id()));
    }

    public Keeping keeping() {
        return new Keeping(owner, holder, place, status);
    }
}
