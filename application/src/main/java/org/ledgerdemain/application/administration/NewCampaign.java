package org.ledgerdemain.application.administration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/**
 * A request for a campaign. It starts from its system's own rulebook unless it gives another.
 *
 * @param preset the id of a built-in rulebook
 * @param rulebookYaml the text of the GM's own rulebook file
 */
public record NewCampaign(
        @Nullable CampaignId campaign,
        String name,
        String system,
        @Nullable String preset,
        @Nullable String rulebookYaml) {
    public NewCampaign {
        Check.label("name", name);
        if (preset != null && rulebookYaml != null) {
            throw new InvalidField("preset", "and rulebookYaml each give a rulebook; leave one out");
        }
    }

    public StartCampaign command(Games games, RulebookFiles files) {
        String id = requireNonNullElse(preset, games.get(system).system().id());
        Rulebook rulebook = rulebookYaml != null
                ? files.read(rulebookYaml.getBytes(UTF_8))
                : files.find(id)
                        .orElseThrow(() ->
                                new InvalidField("preset", "must be one of: " + String.join(", ", files.builtIn())));
        if (!rulebook.system().equals(system)) {
            throw new InvalidField("system", "must be that of the rulebook, which is " + rulebook.system());
        }
        return new StartCampaign(name, rulebook);
    }
}
