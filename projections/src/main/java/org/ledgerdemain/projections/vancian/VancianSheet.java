package org.ledgerdemain.projections.vancian;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.BeginCrafting;
import org.ledgerdemain.domain.vancian.Copy;
import org.ledgerdemain.domain.vancian.LearnFromMentor;
import org.ledgerdemain.domain.vancian.Memory;
import org.ledgerdemain.domain.vancian.OwnBook;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SystemSheet;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.table.Link;
import org.ledgerdemain.projections.table.SystemTable;

/** The copies on a printed sheet, and the work that the downtime page offers. */
public final class VancianSheet extends VancianExtension implements SystemSheet, SystemTable {
    @Override
    public Optional<String> heldReady(SeenCampaign seen, Sheet sheet) {
        int slots = sheet.slots().stream().mapToInt(Sheet.SlotsOfOrder::total).sum();
        return Optional.of(Lists.orNone(sheet.memorized()).size() + " of " + slots + " memorized")
                .filter(any -> !sheet.npc() && slots > 0);
    }

    @Override
    public Function<SpellId, List<Tag>> spellTags(SeenCampaign seen, Sheet sheet) {
        List<Copy> left = Memory.of(seen.campaign(), sheet.id()).left();
        List<SpellId> lacking = OwnBook.lacking(seen.campaign(), Caster.ALL.get(seen.campaign(), sheet.id()));
        return spell -> Stream.of(
                        copies(left, new Copy(spell, false), "memorized"),
                        copies(left, new Copy(spell, true), "memorized in reverse"),
                        Optional.of(new Tag("in no book at hand", true)).filter(any -> lacking.contains(spell)))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public List<Link> downtime() {
        return List.of(
                new Link.ToPlanner("Make an item", BeginCrafting.class, null),
                Link.to(LearnFromMentor.class, "Learn from a mentor"));
    }

    private static Optional<Tag> copies(List<Copy> left, Copy copy, String words) {
        int count = Collections.frequency(left, copy);
        return count == 0 ? Optional.empty() : Optional.of(new Tag(count == 1 ? words : words + " × " + count, false));
    }
}
