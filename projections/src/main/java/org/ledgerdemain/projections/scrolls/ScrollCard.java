package org.ledgerdemain.projections.scrolls;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.BreakConcentration;
import org.ledgerdemain.domain.scrolls.CastFromScroll;
import org.ledgerdemain.domain.scrolls.Fight;
import org.ledgerdemain.domain.scrolls.PrepareSpell;
import org.ledgerdemain.domain.scrolls.ReadScroll;
import org.ledgerdemain.domain.scrolls.RollAttempt;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.ScrollKind;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.domain.scrolls.StudyEvent;
import org.ledgerdemain.domain.scrolls.StudyScrolls;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SystemSheet;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Wording;
import org.ledgerdemain.projections.table.Action;
import org.ledgerdemain.projections.table.CardContext;
import org.ledgerdemain.projections.table.Link;
import org.ledgerdemain.projections.table.Section;
import org.ledgerdemain.projections.table.SystemCard;

/** Study, preparing and casting scrolls, on the card and on the sheet. In a fight a tap prepares a spell, and a second casts it. */
public final class ScrollCard extends ScrollExtension implements SystemCard, SystemSheet {
    @Override
    public String verb(CardContext card) {
        return isFighting(card) ? "Prepare" : "Cast";
    }

    @Override
    public GameCommand commandFor(CardContext card, SpellId spell, @Nullable Boolean reversed) {
        return isFighting(card)
                ? new PrepareSpell(card.caster(), spell, reversed)
                : new CastSpell(card.caster(), spell, true, reversed);
    }

    @Override
    public boolean isSetApart(CardContext card, Spell spell) {
        return spell.spell().equals(card.sheet().held());
    }

    @Override
    public List<Section> aboveSpells(CardContext card) {
        var sections = new ArrayList<Section>();
        card.spells().stream()
                .filter(spell -> isSetApart(card, spell))
                .forEach(held -> sections.addAll(holding(card, held)));
        if (Boolean.FALSE.equals(card.sheet().studied())
                && !card.sheet().slots().isEmpty()) {
            sections.add(study(card));
        }
        List<Action> readings = withEachScroll(
                card, ScrollKind.STUDY, "read", "Read Magic on", scroll -> new ReadScroll(card.caster(), scroll));
        if (!readings.isEmpty()) {
            sections.add(card.section(Section.Kind.PROMPT, "unread", "Has a scroll that only Read Magic will open.")
                    .with(readings));
        }
        if (isFighting(card) && !preparable(card).isEmpty()) {
            sections.add(card.section(
                    Section.Kind.HINT, "hint", "Tap a spell to prepare it. It can be cast from the next round on."));
        }
        return sections;
    }

    @Override
    public List<Section> belowSpells(CardContext card) {
        List<Action> scrolls = withEachScroll(
                card, ScrollKind.CASTING, "use", "Use", scroll -> new CastFromScroll(card.caster(), scroll, null));
        return List.of(
                card.section(Section.Kind.ROW, "scroll", "Scrolls").with(scrolls),
                card.section(Section.Kind.FOLDED, "hold", "Prepare and hold")
                        .with(isFighting(card) ? List.of() : preparable(card)));
    }

    @Override
    public List<Link> links(CardContext card) {
        return List.of(card.form(CastSpell.class, card.castingForm()).with("prepare", true));
    }

    @Override
    public Optional<RollingCommand> roll(ProjectId project) {
        return Optional.of(new RollAttempt(project, null));
    }

    @Override
    public Optional<String> heldReady(SeenCampaign seen, Sheet sheet) {
        return Optional.ofNullable(sheet.held()).map(held -> seen.phrase("Holds {}", held));
    }

    /** Marks a spell that the caster has on no scroll that is safe and legible. */
    @Override
    public Function<SpellId, List<Tag>> spellTags(SeenCampaign seen, Sheet sheet) {
        Caster caster = Caster.ALL.get(seen.campaign(), sheet.id());
        Set<SpellId> written = Scroll.ALL.all(seen.campaign()).stream()
                .filter(scroll -> seen.sees(scroll.id()))
                .map(scroll -> Scrolls.asSeen(seen, scroll))
                .filter(it -> it.status() == ScrollStatus.KEPT
                        && it.writing().kind() == ScrollKind.STUDY
                        && it.isReadableBy(caster)
                        && it.keeping().belongsTo(sheet.id().asParty()))
                .flatMap(scroll -> scroll.spells().stream())
                .collect(toSet());
        return spell -> written.contains(spell) ? List.of() : List.of(new Tag("no scroll", true));
    }

    /** Those that the rules would accept. */
    private static List<Action> withEachScroll(
            CardContext card, ScrollKind kind, String id, String verb, Function<ScrollId, GameCommand> command) {
        QueryContext context = card.context();
        return Scroll.ALL.open(context.campaign()).stream()
                .filter(scroll ->
                        scroll.writing().kind() == kind && scroll.keeping().isHeldBy(card.caster()))
                .map(Scroll::id)
                .filter(context::sees)
                .map(scroll -> card.action(
                        id + "-" + scroll.value(), verb + " " + context.words(scroll), command.apply(scroll)))
                .filter(Action::isPossible)
                .toList();
    }

    private static List<Section> holding(CardContext card, Spell held) {
        Action cast = card.action("release", "Cast", held, new CastSpell(card.caster(), held.spell(), null, null))
                .saying("Cast it");
        List<Action> breaks = Stream.of(StudyEvent.Distraction.values())
                .map(cause -> card.action(
                                "break-" + Phrase.code(cause),
                                "Break concentration: " + Phrase.code(cause).replace('-', ' '),
                                new BreakConcentration(card.caster(), cause))
                        .saying(Wording.spaced(Phrase.code(cause))))
                .toList();
        return List.of(
                card.section(Section.Kind.NOTICE, "held", "Holds " + held.name())
                        .saying(cast.whyNot() == null ? null : cast.whyNot().detail())
                        .with(List.of(cast)),
                card.section(Section.Kind.FOLDED, "break", "Break concentration")
                        .with(breaks));
    }

    private static Section study(CardContext card) {
        Action study = card.action("study", "Study", new StudyScrolls(card.caster()));
        if (study.whyNot() == null) {
            return card.section(Section.Kind.PROMPT, "unstudied", "Has not studied today.")
                    .with(List.of(study));
        }
        Section cannot = card.section(
                        Section.Kind.PROMPT,
                        "unstudied",
                        "Cannot study. " + study.whyNot().detail())
                .linking(new Link.ToBelongings("See the scrolls", card.caster()));
        return card.context().reader().isGm() && study.whyNot().type().kind() == RefusalType.Kind.BREACH
                ? cannot.linking(card.form(StudyScrolls.class, "Study anyway"))
                : cannot;
    }

    private static List<Action> preparable(CardContext card) {
        return card.spells().stream()
                .map(spell ->
                        card.action("hold", "Prepare", spell, new PrepareSpell(card.caster(), spell.spell(), null)))
                .filter(Action::isPossible)
                .toList();
    }

    private static boolean isFighting(CardContext card) {
        return Fight.of(card.context().campaign()).isOn();
    }
}
