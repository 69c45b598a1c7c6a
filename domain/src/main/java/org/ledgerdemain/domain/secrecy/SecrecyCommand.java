package org.ledgerdemain.domain.secrecy;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.secrecy.SecrecyEvent.CasterRevealed;
import org.ledgerdemain.domain.secrecy.SecrecyEvent.EntryRevealed;

/** The commands that show players a secret entry or an NPC. */
public sealed interface SecrecyCommand extends GameCommand {

    static void enterIn(Catalog catalog) {
        catalog.addCommands(SecrecyCommand.class);
        catalog.addEvents(SecrecyEvent.class);
    }

    /** Lets players see a secret entry. */
    @Named("RevealEntry")
    record RevealEntry(int entry) implements SecrecyCommand {
        public RevealEntry {
            Check.range("entry", entry, 1, Limits.ENTRIES);
        }

        @Override
        public void decide(Decision decision) {
            decision.require(
                    !Revelations.in(decision.campaign()).entries().contains(entry),
                    CasterCommand.ALREADY_SO,
                    "Entry {} is already revealed. There is nothing to record.",
                    entry);
            decision.emit(new EntryRevealed(entry));
        }
    }

    /** Lets players see an NPC, or a caster, member or fund that was added in secret. */
    @Named("RevealCaster")
    record RevealCaster(CasterId caster) implements SecrecyCommand {
        @Override
        public void decide(Decision decision) {
            boolean hidden = (PurseHolder.named(decision, caster).npc()
                            || Secrets.in(decision.campaign()).originOf(caster).isPresent())
                    && !Revelations.in(decision.campaign()).casters().contains(caster);
            decision.require(
                    hidden,
                    CasterCommand.ALREADY_SO,
                    "The players can already see {}. There is nothing to record.",
                    caster);
            decision.emit(new CasterRevealed(caster));
        }
    }
}
