package org.ledgerdemain.web.project;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.web.problems.Problem;
import org.ledgerdemain.web.support.Generated;

/** Holds docs/refusals.md to the code.  */
class RefusalsPageTest {

    private static final String HEADING = "| Code | Status | Rule | GM may override | Title |\n|---|---|---|---|---|\n";
    private static final List<RefusalType> TYPES = MainCode.CLASSES.stream()
            .flatMap(type -> type.getFields().stream())
            .filter(field -> field.getRawType().isEquivalentTo(RefusalType.class))
            .map(JavaField::reflect)
            .filter(field -> Modifier.isStatic(field.getModifiers()))
            .map(RefusalsPageTest::valueOf)
            .toList();

    @Test
    @Tag(Generated.TAG)
    void thePageListsEveryRefusal() throws IOException {

        List<String> rows = TYPES.stream()
                .sorted(Comparator.comparing(RefusalsPageTest::place).thenComparing(RefusalType::code))
                .map(RefusalsPageTest::row)
                .toList();

        Generated.holdTable("docs/refusals.md", HEADING, rows);
    }

    @Test
    void aCodeMeansOneThingWhicheverRuleUsesIt() {
        assertThat(TYPES)
                .doesNotHaveDuplicates()
                .extracting(RefusalType::code)
                .allMatch(code -> code.matches("[a-z]+(-[a-z]+)*"));
        assertThat(TYPES.stream()
                        .map(type -> List.of(type.code(), type.title(), type.kind()))
                        .distinct()
                        .map(meaning -> meaning.get(0)))
                .doesNotHaveDuplicates();
    }

    /** One that was made on the spot would be missing from the page. */
    @Test
    void everyRefusalTypeIsAConstant() {
        Stream<JavaCodeUnitAccess<?>> makings = MainCode.CLASSES.get(RefusalType.class).getCodeUnits().stream()
                .filter(unit -> unit.getRawReturnType().isEquivalentTo(RefusalType.class) || unit.isConstructor())
                .flatMap(unit -> unit.getCallsOfSelf().stream());

        assertThat(makings.filter(call -> !call.getOriginOwner().isEquivalentTo(RefusalType.class)))
                .hasSameSizeAs(TYPES)
                .allMatch(call -> call.getOrigin() instanceof JavaStaticInitializer);
    }

    /** Those with no rule by their status, and then C1 to S14. */
    private static String place(RefusalType type) {
        return type.rule() == null
                ? String.valueOf(Problem.statusOf(type).getCode())
                : type.rule().replaceFirst("(?<=\\D)(?=\\d$)", "0");
    }

    private static String row(RefusalType type) {
        return "| `%s` | %d | %s | %s | %s |"
                .formatted(
                        type.code(),
                        Problem.statusOf(type).getCode(),
                        requireNonNullElse(type.rule(), ""),
                        type.kind() == RefusalType.Kind.BREACH ? "yes" : "",
                        type.title());
    }

    private static RefusalType valueOf(Field constant) {
        try {
            constant.setAccessible(true);
            return (RefusalType) constant.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
