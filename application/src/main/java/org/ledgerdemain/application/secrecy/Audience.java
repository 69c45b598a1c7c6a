package org.ledgerdemain.application.secrecy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.CastCommand;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.secrecy.Origin;
import org.ledgerdemain.domain.secrecy.Revelations;
import org.ledgerdemain.domain.secrecy.Secrets;
import org.ledgerdemain.domain.secrecy.Source;
import org.ledgerdemain.domain.secrecy.Visibility;

/**
 * Who is looking, and the one judge of what they see. What has been revealed or named by today is open to them at every
 * earlier moment too.
 *
 * @param revealed as of today, whichever moment is looked at
 * @param secrets likewise
 */
public record Audience(Author reader, Revelations revealed, Secrets secrets) {
    private static final Author ANYONE = new Author("", "", Role.VIEWER, List.of());

    public static Audience of(Author reader, Timeline timeline) {
        return new Audience(reader, Revelations.in(timeline.today()), Secrets.in(timeline.today()));
    }

    /** What everyone at the table knows, in this campaign. */
    public static Audience everyoneIn(Campaign today) {
        return new Audience(ANYONE, Revelations.in(today), Secrets.in(today));
    }

    /** Whether the reader acts for this party. A GM acts for all, and for what is nobody's. */
    public static boolean runs(Author reader, @Nullable Id party) {
        return reader.isGm() || (party != null && reader.casters().contains(new CasterId(party.value())));
    }

    public Audience everyone() {
        return new Audience(ANYONE, revealed, secrets);
    }

    /** Whoever plays this caster or member, and has made no secret entry. */
    public Audience playerOf(CasterId caster) {
        return new Audience(new Author("", "", Role.PLAYER, List.of(caster)), revealed, secrets);
    }

    public boolean passes(Visibility visibility) {
        return reader.isGm()
                || visibility.isOpen()
                || (visibility.secrets().stream().allMatch(this::isLetInOn)
                        && visibility.npcs().stream()
                                .allMatch(npc -> revealed.casters().contains(npc) || plays(npc))
                        && visibility.things().stream().allMatch(this::knowsOf));
    }

    /** Whether the beat, which has a step, is no secret to the reader. */
    public boolean isTold(Beat beat) {
        return !requireNonNull(beat.step()).command().secret() || passes(Visibility.ofSecret(beat.source()));
    }

    /** Whether the entry, as it was recorded, is no secret to the reader. */
    public boolean isTold(Entry entry) {
        return !entry.step().command().secret() || passes(Visibility.ofSecret(entry.source()));
    }

    /** Whether the thing may be named to the reader. They may know of an NPC, and still see none of that NPC's affairs. */
    public boolean knowsOf(Campaign campaign, Id thing) {
        return reader.isGm()
                || Secrets.in(campaign)
                        .originOf(thing)
                        .map(origin -> isNamed(origin)
                                || knowsOf(new Visibility.HiddenThing(Secrets.keyOf(thing), origin.made())))
                        .orElse(true);
    }

    /** Whether the reader sees the thing itself, with its figures. */
    public boolean sees(Campaign campaign, Id thing) {
        if (!thing.isMadeIn(campaign)) {
            return false;
        }
        if (reader.isGm() || thing.binds(campaign).anyMatch(this::plays)) {
            return true;
        }
        List<CasterId> concerned = thing.concerns(campaign).toList();
        if (concerned.stream().anyMatch(this::plays) && isHiddenOnlyForItsOwner(campaign, thing)) {
            return true;
        }
        return Secrets.withParts(List.of(thing), campaign).stream().allMatch(named -> knowsOf(campaign, named))
                && (concerned.isEmpty()
                        ? thing.isInPublicView()
                        : concerned.stream().anyMatch(caster -> seesAffairsOf(campaign, caster)));
    }

    /** Whether work that the reader does not see books any of these. The rules' words for a refusal could then tell of it. */
    public boolean missesWorkOf(Campaign campaign, List<CasterId> workers) {
        return Project.ALL.open(campaign).stream()
                .anyMatch(project -> !sees(campaign, project.id())
                        && !Lists.shared(project.workers(), workers).isEmpty());
    }

    /** The campaign in the words that the reader knows, and without the spells that they do not know of. */
    public Campaign view(Campaign campaign) {
        return reader.isGm()
                ? campaign
                : Rulebook.withoutSpells(relabelled(campaign), spell -> !knowsOf(campaign, spell));
    }

    /** The spells that the reader does not know, or knows in other words. An open entry that carried one would give it away. */
    public Set<SpellId> secretSpellsIn(Campaign campaign) {
        Campaign known = view(campaign);
        return Rulebook.of(campaign).spells().stream()
                .filter(spell -> !Rulebook.findSpell(known, spell.spell()).equals(Optional.of(spell)))
                .map(Spell::spell)
                .collect(toSet());
    }

    /** The campaign in the words that the reader knows. */
    public Campaign relabelled(Campaign campaign) {
        return Secrets.in(campaign).relabel(campaign, this::passes);
    }

    /**
     * Refuses a command that names a hidden thing. If it is not the player's to send at all, that refusal comes first and tells nothing.
     */
    public void screen(Command command, Campaign campaign, boolean allowed) {
        // Anyone may pay off a debt that exists, so "not allowed" would tell a hidden debt from none.
        if (allowed || (command instanceof RepayDebt && reader.role() == Role.PLAYER)) {
            requireNothingHiddenIn(command, campaign);
        }
    }

    /** To a player's command, what is hidden does not exist, and the refusal reads just as if it did not. */
    public void requireNothingHiddenIn(Command command, Campaign campaign) {
        // What does not exist is refused here too, or the order of the refusals would tell the two apart.
        Id made = command instanceof MakingCommand making
                ? making.madeId()
                : command instanceof CastCommand cast ? cast.effect() : null;
        Mentions.all(command)
                .filter(id -> !reader.isGm() && !id.equals(made))
                .filter(id -> !id.existsIn(campaign)
                        || !(id.concerns(campaign).findAny().isPresent() ? sees(campaign, id) : knowsOf(campaign, id)))
                .findFirst()
                .ifPresent(hidden -> {
                    throw Refusal.unknown(hidden).raise();
                });
    }

    /** What the rules would say against the command, in the campaign as the reader knows it. */
    public Optional<Refusal> objectionAsSeen(Game game, Campaign campaign, Command command) {
        return command instanceof GameCommand played
                ? game.decideAlone(view(campaign), MakingCommand.forTrial(played))
                        .objection()
                : Optional.empty();
    }

    /** C19: what is tried and then rolled back, or only proposed, would count an item's hidden charges at no cost. */
    public static void requireForeseeable(Command command, Campaign campaign) {
        if (command instanceof GameCommand played
                && played.asPlayersForesee(campaign).isPresent()) {
            throw Refusal.NOT_ALLOWED
                    .because(
                            "Only trying shows whether that item still works. Use it by itself, or as the last of several commands.")
                    .raise();
        }
    }

    /** To reveal an entry is to reveal what it stands for, but not what a later secret correction puts there. */
    private boolean isLetInOn(Source secret) {
        Integer revealedBy = secrets.revealedBy().get(secret.entry());
        return reader.id().equals(secret.author())
                || revealed.entries().contains(secret.putBy())
                || (revealedBy != null && (!secret.putInSecret() || revealedBy > secret.putBy()));
    }

    private boolean knowsOf(Visibility.HiddenThing thing) {
        Origin today = secrets.things().get(thing.key());
        return passes(thing.made()) || (today != null && today.made().equals(thing.made()) && isNamed(today));
    }

    private boolean isNamed(Origin origin) {
        return origin.isNamedOpenly()
                || origin.knownTo().stream().anyMatch(this::plays)
                || origin.named().stream().anyMatch(this::passes);
    }

    private boolean seesAffairsOf(Campaign campaign, CasterId caster) {
        return knowsOf(campaign, caster) && passes(Visibility.ofNpcsAmong(List.of(caster), campaign));
    }

    /** Such as an NPC's scroll, which a player's caster who comes by it can look at. */
    private boolean isHiddenOnlyForItsOwner(Campaign campaign, Id thing) {
        return Secrets.in(campaign).originOf(thing).map(Origin::made).stream()
                        .allMatch(
                                made -> made.secrets().isEmpty() && !made.npcs().isEmpty())
                && thing.parts(campaign).allMatch(part -> part instanceof PartyId || knowsOf(campaign, part));
    }

    private boolean plays(CasterId caster) {
        return reader.casters().contains(caster);
    }
}
