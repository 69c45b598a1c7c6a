package org.ledgerdemain.web.project;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.ledgerdemain.web.project.MainCode.CLASSES;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.dice.Dice;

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

    private static DescribedPredicate<JavaAccess<?>> named(String regex) {
        return DescribedPredicate.describe(
                "is named " + regex,
                access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(regex));
    }
}
