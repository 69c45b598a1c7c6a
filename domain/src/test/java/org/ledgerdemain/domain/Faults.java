package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.function.Supplier;
import org.junit.jupiter.params.provider.Arguments;

/** For the tables of values that a command refuses to be made with. */
public final class Faults {
    private Faults() {}

    public static Arguments fault(String field, Supplier<Object> making) {
        return arguments(field, making);
    }

    public static void assertFault(String field, Supplier<Object> making) {
        assertThatThrownBy(making::get).isInstanceOfSatisfying(InvalidField.class, fault -> {
            assertThat(fault.field()).isEqualTo(field);
            assertThat(fault.problem()).isNotBlank();
        });
    }
}
