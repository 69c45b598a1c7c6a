package org.ledgerdemain.web.access;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.micronaut.http.HttpMethod;
import io.micronaut.web.router.Router;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Walks every route of the running router with every role, against the rules that {@code route-rules.txt} states. */
class EveryRouteTest {
    private static final List<String> RANKS = List.of("anyone", "viewer", "player", "gm", "owner");
    private static final Map<String, List<String>> VARIABLES = Map.of(
            "id", List.of("ilsa", "hidden-npc"),
            "number", List.of("1", "4", "5", "6", "7", "8", "9", "10", "11"),
            "figure",
                    List.of(
                            "purse:ilsa",
                            "purse:hidden-npc",
                            "caster:cabal",
                            "debt:hidden-debt",
                            "project:hidden-work"),
            "type", List.of("Borrow", "RepayDebt", "RollAttempt", "TransferMoney"),
            "name",
                    List.of(
                            "casters",
                            "debts",
                            "downtime",
                            "entries",
                            "contacts",
                            "scrolls",
                            "books",
                            "spellbooks",
                            "agenda"));
    private static final List<String> QUERIES =
            List.of("", "?history=recorded&entry=11", "?q=zarq&caster=ilsa&spell=weld", "?caster=hidden-npc");

    private static Map<String, String> stated() {
        return Folders.read(Path.of("src/test/resources/route-rules.txt"))
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" +", -1))
                .collect(toMap(words -> words[1] + " " + words[2], words -> words[0]));
    }

    @Test
    void everyRouteHasAStatedRule() {
        Stream<String> routes = TestService.shared()
                .bean(Router.class)
                .uriRoutes()
                .filter(route -> route.getHttpMethod() != HttpMethod.HEAD)
                .map(route -> route.getHttpMethodName() + " " + route.getUriMatchTemplate());

        assertThat(routes.collect(toSet())).containsExactlyInAnyOrderElementsOf(stated().keySet());
    }

    @Test
    void everyRouteAdmitsJustTheRolesThatItsRuleNames() {
        TestCampaign owner = TestCampaign.withIlsa();
        Map<String, Client> roles = Map.of(
                "anyone",
                TestService.shared().stranger(),
                "viewer",
                owner.as("viewer").client(),
                "player",
                owner.as("player", "ilsa").client(),
                "gm",
                owner.as("gm").client(),
                "owner",
                owner.client());
        Client gmOfAnother = TestCampaign.withIlsa().as("gm").client();

        // The campaign's deletion comes last, and takes the keys with it.
        for (Map.Entry<String, String> rule : stated().entrySet().stream()
                .sorted(Comparator.comparing(it -> it.getKey().equals("DELETE /api/v1/campaigns/{campaign}")))
                .toList()) {
            String route = expand(rule.getKey(), owner).get(0);
            if (rule.getKey().contains("{campaign}")) {
                assertThat(statusOf(gmOfAnother, route))
                        .as("%s for another campaign's GM", route)
                        .isEqualTo(403);
            }
            for (String role : RANKS) {
                int status = statusOf(roles.get(role), route);
                if (RANKS.indexOf(role) >= RANKS.indexOf(rule.getValue())) {
                    assertThat(status)
                            .as("%s for %s", route, role)
                            .isNotIn(401, 403)
                            .isLessThan(500);
                } else {
                    assertThat(status).as("%s for %s", route, role).isEqualTo(role.equals("anyone") ? 401 : 403);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN})
    void noRouteShowsAPlantedSecret(String system) {
        TestCampaign gm = SecretiveCampaign.campaign(system);
        assertThat(gm.get("/export").text() + gm.get("/entries").text()).contains(SecretiveCampaign.WORDS);
        List<String> paths = stated().keySet().stream()
                .filter(route ->
                        route.startsWith("GET") && route.contains("{campaign}") && !route.matches(".*/(live|stream)"))
                .flatMap(route -> expand(route, gm).stream())
                .flatMap(route -> QUERIES.stream().map(query -> route.substring("GET ".length()) + query))
                .toList();

        for (TestCampaign reader : List.of(gm.as("player", "ilsa"), gm.as("viewer"))) {
            for (String path : paths) {
                Reply reply = reader.client().get(path);
                assertThat(reply.status()).as(path).isLessThan(500);
                assertThat(reply.text().replaceAll("\\p{XDigit}{12,}", ""))
                        .as(path)
                        .doesNotContain(SecretiveCampaign.WORDS);
                if (!path.contains("hidden-")) {
                    assertThat(reply.text()).as(path).doesNotContain("hidden-npc", "hidden-debt", "hidden-work");
                }
            }
        }
    }

    /** One page of each kind is opened, and all that it links to is of a kind that is opened too. */
    @ParameterizedTest
    @CsvSource({
        "salt-marsh,gm,ilsa",
        "copper-hills,gm,maro",
        "salt-marsh,player,ilsa",
        "copper-hills,player,maro",
        "copper-hills,viewer,maro",
        "winter-barrow,gm,ailish",
        "winter-barrow,player,ailish",
        "winter-barrow,viewer,ailish"
    })
    void noLinkOnAPageLeadsToARefusal(String campaign, String role, String caster) {
        Client reader = TestCampaign.existing(campaign).as(role, caster).client();
        var kinds = new HashSet<String>();
        var waiting = new ArrayDeque<>(List.of("/c/" + campaign));
        while (!waiting.isEmpty()) {
            String path = waiting.pop();
            Reply page = reader.get(path);
            assertThat(page.status()).as(path).isEqualTo(200);
            Pattern.compile("href=\"(/[^\"#]*)")
                    .matcher(page.text())
                    .results()
                    .map(link -> link.group(1).replace("&amp;", "&"))
                    .filter(link -> kinds.add(link.replaceAll("\\d+|:[\\w:-]+|=[^&]*", "")))
                    .forEach(waiting::add);
        }
        assertThat(kinds).hasSizeGreaterThan(25);
    }

    /** The paths of a campaign that a viewer can read to their end, each with its variables. */
    static List<String> readableByAViewer() {
        return stated().entrySet().stream()
                .filter(rule -> rule.getValue().equals("viewer")
                        && rule.getKey().startsWith("GET")
                        && !rule.getKey().matches(".*/(live|stream|rulebooks.*)"))
                .map(rule -> rule.getKey().substring("GET ".length()))
                .sorted()
                .toList();
    }

    private static List<String> expand(String route, TestCampaign campaign) {
        var variables = new HashMap<>(VARIABLES);
        variables.put("campaign", List.of(campaign.id()));
        return expand(route, variables);
    }

    static List<String> expand(String route, Map<String, List<String>> variables) {
        Matcher variable = Pattern.compile("\\{(\\w+)[^}]*}").matcher(route);
        if (!variable.find()) {
            return List.of(route);
        }
        return variables.getOrDefault(variable.group(1), List.of("x")).stream()
                .flatMap(value -> expand(route.replace(variable.group(), value), variables).stream())
                .toList();
    }

    private static int statusOf(Client client, String route) {
        String[] words = route.split(" ", -1);
        return client.statusOf(words[0], words[1]);
    }
}
