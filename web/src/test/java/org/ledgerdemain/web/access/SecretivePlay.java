package org.ledgerdemain.web.access;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Set;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.casters.AddCasters;
import org.ledgerdemain.domain.clock.ClockCommand;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.secrecy.Secrets;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/**
 * Random play by a GM who keeps every secret. Each word and id that a secret entry brings has a mark in it, and a command
 * that would name a marked thing is made secret too. Nothing is ever revealed.
 */
final class SecretivePlay {
    /** In the id and the words of a hidden thing. */
    static final String THING = "zqx";
    /** In other secret words, such as a new name or a note. An open entry may name the thing that bears them. */
    static final String WORDS = "yqx";

    private static final Set<String> TEXTS = Set.of(
            "name", "title", "place", "target", "church", "note", "override", "reason", "description", "era", "coin");

    private final TestCampaign gm;
    private final Ledger ledger = TestService.shared().service().ledger();
    private final RandomPlay play;

    private int made;

    SecretivePlay(String system, long seed) {
        gm = TestCampaign.of(system);

        play = new RandomPlay(seed)
                .withSecrets(0.12)
                .withCorrections(0.06)
                .withInsertions(0.03)
                .withUndos(0.03)
                .withMistakes(0);
        boolean goblins = system.equals(TestCampaign.GOBLINS);
        // Random play comes to these too seldom.
        gm.play("""
                {type: 'DefineSpell', spell: 'zqx-spell', name: 'Zqx Bolt', order: 1, lists: ['LIST'], description: 'Zqx', secret: true}
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'CLASS', level: 5, purse: 30000}
                {type: 'AddCaster', caster: 'zqx-twin', name: 'Zqx Twin', class: 'CLASS', level: 5, purse: 30000, secret: true}
                {type: 'AddCaster', caster: 'zqx-foe', name: 'Zqx Foe', class: 'CLASS', level: 7, purse: 30000, npc: true}
                {type: 'AddContact', contact: 'guild', name: 'The Guild'}
                {type: 'AddContact', contact: 'zqx-cabal', name: 'Zqx Cabal', secret: true}
                {type: 'Borrow', debt: 'zqx-loan', debtor: 'ilsa', creditor: 'guild', amount: 90, interest: {percent: 5, everyDays: 1}, secret: true}
                {type: 'Borrow', debt: 'zqx-other', debtor: 'zqx-cabal', creditor: 'guild', amount: 90, interest: {percent: 5, everyDays: 1}, secret: true}
                {type: 'DefineSpell', spell: 'zqx-own', name: 'Zqx Own', order: 1, lists: ['LIST'], inventor: 'ilsa', secret: true}
                {type: 'BeginResearch', research: 'zqx-work', caster: 'ilsa', spell: 'zqx-own', TERMS secret: true}
                {type: 'PlaceItem', item: 'zqx-wand', name: 'Zqx Wand', kind: 'wand', holder: 'ilsa', spells: ['zqx-spell'], secret: true}
                {type: 'StartEffect', effect: 'zqx-curse', name: 'Zqx Curse', holder: 'ilsa', turns: 400, secret: true}
                {type: 'StartEffect', effect: 'lamp', name: 'Lamp', holder: 'ilsa'}
                {type: 'TargetEffect', effect: 'lamp', target: 'Yqx', secret: true}
                {type: 'AddMember', member: 'zqx-spy', name: 'Zqx Spy', secret: true}
                {type: 'RenameCaster', caster: 'ilsa', name: 'Yqx', secret: true}
                {type: 'ChangeRules', changes: {title: 'Yqx rules', coin: 'yqx', titles: {'CLASS': {'1': 'Yqx'}}}, override: 'Yqx', secret: true}
                {type: 'SetCalendar', calendar: {months: [{name: 'Yqxmonth', days: 40}], dayOne: {year: 1, month: 1, day: 1}}, secret: true}
                """.replace("LIST", goblins ? "mind" : "magic-user")
                .replace("CLASS", goblins ? "mage" : "magic-user")
                .replace("TERMS", system.equals(TestCampaign.SCROLLS) ? "investment: 2000," : ""));
    }

    TestCampaign until(int entries) {
        for (Timeline timeline = timeline(); timeline.size() < entries; timeline = timeline()) {
            Instruction next = play.nextAnswered(timeline);
            String json = ledger.json().wire().valueToTree(next).toString();
            if (!json.contains("\"Reveal")) {
                boolean secret = json.contains("\"secret\":true") || namesASecret(next, json, timeline);
                gm.client().post(gm.path() + "/commands", secret ? marked(next).toString() : json);
            }
        }
        return gm;
    }

    private Timeline timeline() {
        return ledger.streams().get(new CampaignId(gm.id())).timeline();
    }

    /** The hidden NPC's own affairs need no mark, since they are hidden as they are. */
    private static boolean namesASecret(Instruction next, String json, Timeline timeline) {
        Set<String> named = Secrets.withParts(Mentions.of(Id.class, next), timeline.today()).stream()
                .map(Id::value)
                .collect(toSet());
        boolean ownAffair = named.equals(Set.of("zqx-foe"))
                && next.command() instanceof GameCommand
                && !(next.command() instanceof ClockCommand)
                && !(next.command() instanceof MakingCommand);
        return !ownAffair
                && (named.toString() + json).toLowerCase(Locale.ROOT).matches("(?s).*(" + THING + "|" + WORDS + ").*");
    }

    private JsonNode marked(Instruction next) {
        Instruction secret =
                next.command() instanceof MakingCommand making ? next.with(making.withId(THING + "-" + ++made)) : next;
        JsonNode tree = ledger.json().wire().valueToTree(secret.inSecret());
        if (next.command() instanceof AddCasters) {
            tree.findParents("caster").forEach(row -> ((ObjectNode) row).put("caster", THING + "-" + ++made));
        }
        TEXTS.forEach(field -> tree.findParents(field).stream()
                .filter(parent -> parent.get(field).isTextual()
                        && !parent.get(field).asText().contains(WORDS))
                .forEach(parent ->
                        ((ObjectNode) parent).put(field, parent.get(field).asText() + " " + WORDS)));
        return tree;
    }
}
