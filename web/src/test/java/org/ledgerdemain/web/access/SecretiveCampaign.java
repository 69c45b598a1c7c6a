package org.ledgerdemain.web.access;

import java.util.List;
import org.ledgerdemain.web.support.TestCampaign;

/** A campaign in which a player runs Ilsa, and the GM hides one thing of each kind under a word that occurs nowhere else. */
final class SecretiveCampaign {
    static final List<String> WORDS = List.of("Zarquon", "Xyzzy", "Plugh", "Frobozz", "Quendor", "7,771", "7771");

    private SecretiveCampaign() {}

    static TestCampaign campaign(String system) {
        boolean goblins = system.equals(TestCampaign.GOBLINS);
        TestCampaign campaign = TestCampaign.of(system);
        campaign.play("""
                {type: 'OpenSession'}
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'CLASS', level: 3, purse: 900}
                {type: 'AddCaster', caster: 'hidden-npc', name: 'Zarquon', class: 'CLASS', level: 7, purse: 7771, npc: true}
                {type: 'SpendMoney', caster: 'ilsa', amount: 10, secret: true, note: 'Xyzzy'}
                {type: 'AddContact', contact: 'cabal', name: 'The Plugh Cabal', secret: true}
                {type: 'Borrow', debt: 'hidden-debt', debtor: 'hidden-npc', creditor: 'cabal', amount: 7771, dueDay: 9, note: 'Frobozz'}
                {type: 'CorrectEntry', entry: 5, reason: 'Quendor', replacement: {type: 'SpendMoney', caster: 'ilsa', amount: 20, note: 'Xyzzy'}}
                """.replace("CLASS", goblins ? "mage" : "magic-user"));
        if (system.equals(TestCampaign.VANCIAN)) {
            campaign.play("""
                    {type: 'BeginResearch', research: 'hidden-work', caster: 'hidden-npc', spell: 'sleep'}
                    {type: 'PlaceItem', name: 'The Frobozz Codex', kind: 'book', holder: 'ilsa', spells: ['web'], secret: true}
                    {type: 'AdvanceClock', days: 14}
                    {type: 'LearnFreeSpell', caster: 'ilsa', spell: 'read-magic'}
                    {type: 'MemorizeSpells', caster: 'ilsa', spells: ['read-magic']}
                    {type: 'CastSpell', caster: 'ilsa', spell: 'read-magic'}
                    {type: 'HideItem', item: 'ilsa-book', place: 'Behind Xyzzy', secret: true}
                    """);
            return campaign;
        }
        campaign.play(goblins ? """
                {type: 'BeginResearch', research: 'hidden-work', caster: 'hidden-npc', spell: 'rust'}
                {type: 'RecordBook', name: 'The Frobozz Codex', holder: 'hidden-npc', spells: ['weld']}
                {type: 'AdvanceClock', days: 12}
                """ : """
                {type: 'BeginScribing', scroll: 'hidden-work', caster: 'hidden-npc', spell: 'sleep'}
                {type: 'PlaceScroll', kind: 'casting', spells: ['fly'], place: 'Under Frobozz', secret: true}
                {type: 'AdvanceClock', days: 12}
                {type: 'HideScroll', scroll: 'ilsa-study-2', place: 'Behind Xyzzy', secret: true}
                {type: 'BeginFight'}
                """);
        return campaign;
    }
}
