package org.ledgerdemain.web.project;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.web.project.MainCode.CLASSES;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.application.administration.CampaignService;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.imports.ImportService;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.scrolls.FightCommand;
import org.ledgerdemain.domain.scrolls.FightEvent;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.web.support.Folders;

class ArchitectureTest {
    private static final String DOMAIN = "org.ledgerdemain.domain..";
    private static final String APPLICATION = "org.ledgerdemain.application..";
    private static final String PROJECTIONS = "org.ledgerdemain.projections..";
    private static final String[] WEB = {"org.ledgerdemain.web..", "gg.jte.generated.."};

    @Test
    void theModulesDependInOneDirection() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("domain")
                .definedBy(DOMAIN)
                .layer("application")
                .definedBy(APPLICATION)
                .layer("projections")
                .definedBy(PROJECTIONS)
                .layer("web")
                .definedBy(WEB)
                .whereLayer("application")
                .mayOnlyBeAccessedByLayers("projections", "web")
                .whereLayer("projections")
                .mayOnlyBeAccessedByLayers("web")
                .whereLayer("web")
                .mayNotBeAccessedByAnyLayer()
                .ensureAllClassesAreContainedInArchitecture()
                .check(CLASSES);
    }

    @Test
    void theDomainKnowsNoAxonJsonSqlOrFiles() {
        classes()
                .that()
                .resideInAPackage(DOMAIN)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        DOMAIN,
                        "java.lang..",
                        "java.math",
                        "java.text",
                        "java.time",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream",
                        "org.jspecify..",
                        "org.pcollections")
                .check(CLASSES);
    }

    @Test
    void theDomainReadsNoClockAndRollsNoDie() {
        noClasses()
                .that()
                .resideInAPackage(DOMAIN)
                .should()
                .accessTargetWhere(
                        named(
                                "java\\.time\\..*\\.now|java\\.lang\\.(Strict)?Math\\.random|java\\.util\\.Collections\\.shuffle"))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\.(Clock|InstantSource)|java\\.util\\.(.*Random|UUID|Date|.*Calendar)|java\\.lang\\.(System|Thread)")
                .check(CLASSES);
    }

    @Test
    void nothingInWebDecidesARule() {
        noClasses()
                .that()
                .resideInAnyPackage(WEB)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Decision.class, Dice.class)
                .orShould()
                .beAssignableTo(assignableTo(Command.class)
                        .or(assignableTo(Event.class))
                        .or(assignableTo(MagicSystem.class)))
                .orShould()
                .accessTargetWhere(named(".*\\.RefusalType\\.(breach|impossible|<init>)"))
                .orShould()
                .accessTargetWhere(DescribedPredicate.describe(
                        "makes or applies an event",
                        access -> access.getTargetOwner().isAssignableTo(Event.class)
                                && access.getName().matches("<init>|applyTo")))
                .check(CLASSES);
    }

    @Test
    void axonStaysBelowWebAndMicronautInIt() {
        noClasses()
                .that()
                .resideInAnyPackage(WEB)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.axonframework..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackages(WEB)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.micronaut..")
                .check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("systems")
    void nothingOutsideAMagicSystemImportsIt(Game game) {
        String name = game.system().getClass().getPackageName().replaceFirst(".*\\.", "");
        String[] own = {"org.ledgerdemain.domain." + name, "org.ledgerdemain.projections." + name};

        // Every system has the commands and events of a fight, which were released in one system's package.
        DescribedPredicate<JavaClass> ofAFight =
                JavaClass.Predicates.belongToAnyOf(FightCommand.class, FightEvent.class);
        noClasses()
                .that()
                .resideOutsideOfPackages(own)
                .should()
                .dependOnClassesThat(
                        JavaClass.Predicates.resideInAnyPackage(own).and(DescribedPredicate.not(ofAFight)))
                .check(CLASSES);
    }

    /** The bytecode does not show the text of a template or a script, so this reads the sources. */
    @ParameterizedTest
    @MethodSource("systems")
    void nothingOutsideAMagicSystemNamesItsCommands(Game game) throws IOException {
        String own = "/" + game.system().getClass().getPackageName().replaceFirst(".*\\.", "") + "/";
        List<String> others = systems()
                .filter(other -> !other.system().id().equals(game.system().id()))
                .map(other -> "/" + other.system().getClass().getPackageName().replaceFirst(".*\\.", "") + "/")
                .toList();
        Pattern named = Pattern.compile("\\b("
                + String.join(
                        "|",
                        Lists.minus(
                                List.copyOf(game.commands().keySet()),
                                Game.commonCommands().keySet())) + ")\\b");
        try (Stream<Path> files = Files.walk(Folders.PROJECT)) {
            assertThat(files.map(file ->
                                    Folders.PROJECT.relativize(file).toString().replace('\\', '/'))
                            .filter(file -> file.matches(
                                            "(domain|application|projections|web)/src/main/.*\\.(java|jte|js|properties)")
                                    && !file.contains(own)
                                    && others.stream().noneMatch(file::contains)
                                    && !file.startsWith("projections/src/main/resources/labels/")))
                    .hasSizeGreaterThan(400)
                    .filteredOn(file -> named.matcher(Folders.read(Folders.PROJECT.resolve(file)))
                            .find())
                    .isEmpty();
        }
    }

    @Test
    void theReadSideSendsNoCommand() {
        noClasses()
                .that()
                .resideInAPackage(PROJECTIONS)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Submission.class,
                        CommandService.class,
                        ProposalService.class,
                        ImportService.class,
                        CampaignService.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("org.axonframework.commandhandling..")
                .orShould()
                .accessTargetWhere(named(".*\\.Ledger\\.(submit|start)"))
                .check(CLASSES);
    }

    @Test
    void pagesAndRoutesSendCommandsOnlyThroughTheUseCases() {
        noClasses()
                .that()
                .resideInAnyPackage(WEB)
                .and()
                .resideOutsideOfPackage("..demo")
                .should()
                .accessTargetWhere(named(".*\\.Ledger\\.(submit|preview|previewEach|delete)"))
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACircleAboveTheDomain() {
        slices().matching("org.ledgerdemain.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES.that(resideOutsideOfPackage(DOMAIN)));
    }

    /** The released signatures of the first package name those in the list, directly or not. They cannot move. */
    @Test
    void theDomainHasNoCircleButTheReleasedOnes() {
        Set<String> tied = Set.of(
                "",
                ".calendar",
                ".casters",
                ".casting",
                ".clock",
                ".dice",
                ".downtime",
                ".money",
                ".research",
                ".rulebook");
        Function<JavaClass, String> area = type -> type.getPackageName().substring("org.ledgerdemain.domain".length());
        JavaClasses domain = CLASSES.that(resideInAPackage(DOMAIN));
        Set<List<String>> uses = domain.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use ->
                        resideInAPackage(DOMAIN).test(use.getTargetClass().getBaseComponentType()))
                .map(use -> List.of(
                        area.apply(use.getOriginClass()),
                        area.apply(use.getTargetClass().getBaseComponentType())))
                .collect(toSet());

        assertThat(uses).filteredOn(use -> tied.contains(use.get(0))).allMatch(use -> tied.contains(use.get(1)));
        slices().matching("org.ledgerdemain.domain.(**)")
                .should()
                .beFreeOfCycles()
                .check(domain.that(
                        DescribedPredicate.describe("are not tied", type -> !tied.contains(area.apply(type)))));
        assertThat(uses.stream()
                        .filter(use -> !use.get(0).isEmpty()
                                && use.get(0).compareTo(use.get(1)) < 0
                                && uses.contains(List.of(use.get(1), use.get(0))))
                        .map(use -> String.join(" ", use)))
                .isSubsetOf(
                        ".calendar .clock",
                        ".casters .money",
                        ".casters .rulebook",
                        ".clock .downtime",
                        ".clock .money",
                        ".downtime .money",
                        ".money .rulebook");
    }

    @Test
    void eachQueryHasOneHandlerThatGivesItsAnswer() {
        List<Method> handlers = ServiceLoader.load(QueryHandlers.class).stream()
                .flatMap(found -> Stream.of(found.type().getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(QueryHandler.class))
                .toList();

        assertThat(CLASSES.stream()
                        .filter(type -> type.isAssignableTo(Query.class) && !type.isInterface())
                        .<Class<?>>map(JavaClass::reflect))
                .isNotEmpty()
                .allSatisfy(query -> {
                    assertThat(query.isRecord()).isTrue();
                    assertThat(handlers.stream()
                                    .filter(method -> method.getParameterTypes()[0] == query)
                                    .map(Method::getGenericReturnType))
                            .containsExactly(
                                    ((ParameterizedType) query.getGenericInterfaces()[0]).getActualTypeArguments()[0]);
                });
    }

    static Stream<Game> systems() {
        return Games.installed().all().stream();
    }

    private static DescribedPredicate<JavaAccess<?>> named(String regex) {
        return DescribedPredicate.describe(
                "is named " + regex,
                access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(regex));
    }
}
