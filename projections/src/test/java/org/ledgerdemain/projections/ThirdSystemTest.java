package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectKind;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SpellsOf;
import org.ledgerdemain.projections.downtime.Downtime;

/** Hedge magic: a witch brews a spell for a day and a coin, and can then cast it. It uses only what is public. */
class ThirdSystemTest {
    private static final RuleNumber PRICE = RuleNumber.price("brew-price", "H1");
    private static final RuleTable SLOTS = RuleTable.slots("witch-slots", "H2");
    private static final RefusalType UNBREWED = RefusalType.breach("not-brewed", "H1", "Not brewed");
    private static final RefusalType WEARY = RefusalType.breach("weary", "H2", "No slot left");

    @Named("Brew")
    public record Brew(ProjectId project, CasterId caster, SpellId spell) implements GameCommand {
        @Override
        public void decide(Decision decision) {
            Bookings.requireFree(decision, caster);
            Receipt receipt = Receipt.flat("H1", decision.rules().number(PRICE), 1);
            decision.emit(new BrewingBegun(
                    decision.claim(project),
                    caster,
                    Spell.toLearn(decision, spell).spell(),
                    receipt));
            Purse.payFor(decision, caster, receipt.cost(), project);
        }
    }

    @Named("BrewingBegun")
    public record BrewingBegun(ProjectId project, CasterId caster, SpellId spell, Receipt receipt)
            implements GameEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(
                    campaign, project, caster, new Work(new ProjectKind("brewing", false), spell, receipt, List.of()));
        }
    }

    private static final class HedgeMagic implements MagicSystem {
        @Override
        public String id() {
            return "hedge-magic";
        }

        @Override
        public RulebookShape shape() {
            return new RulebookShape(
                    List.of("witch"), List.of("herbs"), Order.FIRST, List.of(), List.of(PRICE), List.of(SLOTS));
        }

        @Override
        public void enterIn(Catalog catalog) {
            catalog.addCommands(Brew.class);
            catalog.addEvents(BrewingBegun.class);
            catalog.after(ProjectTimeUp.class, (finished, decision) -> {
                Project brew = Project.ALL.get(decision.campaign(), finished.project());
                Knowledge.learn(decision, brew.caster(), (SpellId) brew.work().subject(), Learning.RESEARCH);
            });
        }

        @Override
        public List<String> listsOf(Decision decision, String casterClass, List<String> chosen) {
            return List.of("herbs");
        }

        @Override
        public SlotCounts slotsOf(Rulebook rules, Caster caster) {
            return new SlotCounts(rules.row(SLOTS, caster.level()));
        }

        @Override
        public void cast(Decision decision, Caster caster, Spell spell, CastSpell command) {
            decision.require(
                    Knowledge.knows(decision.campaign(), caster.id(), spell.spell()),
                    UNBREWED,
                    "Brew {} first.",
                    spell.spell());
            Slots.spend(decision, caster.id(), spell.order(), WEARY);
            decision.emit(new SpellCast(caster.id(), spell.spell(), false));
        }
    }

    @Test
    void itIsPlayedToldCorrectedKeptSecretAndExportedLikeTheOthers() {
        try (Service service = Service.inMemory(new Games(List.of(new HedgeMagic(), new StudyScrollsSystem())))) {
            Played played = service.start("hedge-magic")
                    .given("AddCaster caster: nan, name: Nan, class: witch, level: 1, purse: 10");
            assertThat(Played.refusalOf(() -> played.send("CastSpell caster: nan, spell: wart-cure"))
                            .type())
                    .isEqualTo(UNBREWED);
            assertThat(Played.refusalOf(() -> played.send("StudyScrolls caster: nan"))
                            .type()
                            .code())
                    .isEqualTo("wrong-system");

            assertThat(played.send("Brew project: pot, caster: nan, spell: sour-milk")
                            .summary())
                    .isEqualTo("Brewing begun: brewing Sour Milk, Nan and Sour Milk.");
            assertThat(played.ask(new Downtime("nan", Paging.WIDEST)).page().items())
                    .extracting(Downtime.ProjectView::status)
                    .containsExactly(ProjectStatus.RUNNING);

            played.given("""
                    BeginDay
                    CorrectEntry entry: 3, reason: The other pot, replacement: {type: Brew, project: pot, caster: nan, spell: wart-cure}
                    CastSpell caster: nan, spell: wart-cure
                    AddCaster caster: hag, class: witch, level: 3, npc: true, purse: 3
                    Brew project: cauldron, caster: hag, spell: sour-milk""");
            assertThat(played.ask(Sheet.of("nan")).purse()).isEqualTo(new Coins(7));
            assertThat(played.ask(new SpellsOf("nan", Paging.WIDEST)).page().items())
                    .extracting(SpellsOf.KnownSpell::name, SpellsOf.KnownSpell::rule)
                    .containsExactly(tuple("Wart Cure", "H2"));
            assertThat(played.everyView(played.today(Played.VIEWER)).toString()).doesNotContain("hag", "cauldron");

            Played copy = service.imported(played.export(Table.GM));
            assertThat(copy.everyView(copy.today(Table.GM))).isEqualTo(played.everyView(played.today(Table.GM)));
        }
    }
}
