package org.ledgerdemain.domain.vancian;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectKind;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemDesign;
import org.ledgerdemain.domain.items.ItemEvent.ChargesCounted;
import org.ledgerdemain.domain.items.ItemEvent.ItemPlaced;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * V9: the item that a project is making.
 *
 * @param name after its kind and its spell, if left out
 */
public record Craft(ItemKind kind, int uses, @Nullable String name) {
    static final ProjectKind KIND = new ProjectKind("crafting", true, "of");
    static final Register<ProjectId, Craft> ALL = Register.of("craft");

    /** The maker knows its charges, and can read their own scroll. */
    void make(Decision decision, Project project) {
        SpellId spell = Research.spellOf(project);
        ItemId id = Ids.unused(decision.campaign(), project.id().value(), ItemId::new);
        var design = new ItemDesign(
                name == null ? noun() : name,
                kind,
                Collections.nCopies(kind == ItemKind.SCROLL ? uses : 1, spell),
                List.of(),
                null,
                null,
                null,
                null,
                name == null ? spell : null);
        decision.emit(new ItemPlaced(id, design, project.caster().asParty(), null));
        if (kind.takesCharges()) {
            decision.emit(new ChargesCounted(id, uses, true));
        }
        Writings.read(
                decision, Caster.ALL.get(decision.campaign(), project.caster()), Item.ALL.get(decision.campaign(), id));
    }

    private String noun() {
        String noun = kind == ItemKind.OTHER ? "item" : Phrase.code(kind);
        return noun.substring(0, 1).toUpperCase(Locale.ROOT) + noun.substring(1);
    }
}
