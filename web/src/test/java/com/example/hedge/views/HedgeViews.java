package com.example.hedge.views;

import com.example.hedge.rules.Brew;
import com.example.hedge.rules.BrewingBegun;
import com.example.hedge.rules.HedgeMagic;
import java.util.List;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.projections.choices.SpellField;
import org.ledgerdemain.projections.choices.SystemChoices;
import org.ledgerdemain.projections.story.DowntimeWords;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.projections.story.Sentences;
import org.ledgerdemain.projections.story.SystemSentences;
import org.ledgerdemain.projections.table.CardContext;
import org.ledgerdemain.projections.table.Section;
import org.ledgerdemain.projections.table.SystemCard;

/** The sentences, the card and the pickers of hedge magic. */
public final class HedgeViews implements SystemSentences, SystemCard, SystemChoices {
    @Override
    public String system() {
        return HedgeMagic.ID;
    }

    @Override
    public void enterIn(Sentences words) {
        words.add(
                BrewingBegun.class,
                (it, n) -> n.say(
                                "{} puts {} on the fire: {}.",
                                it.caster(),
                                it.spell(),
                                DowntimeWords.terms(n, it.receipt()))
                        .about(Figure.of(it.project())));
    }

    @Override
    public String verb(CardContext card) {
        return "Pour";
    }

    @Override
    public List<Section> aboveSpells(CardContext card) {
        return card.sheet().booked() != null
                ? List.of()
                : List.of(card.section(Section.Kind.PROMPT, "pot", "The pot is empty.")
                        .linking(card.form(Brew.class, "Brew a spell")));
    }

    @Override
    public boolean fits(SpellField field, Spell spell) {
        return field.record() == Brew.class ? field.isLearnable(spell) : field.fits(spell);
    }
}
