package org.ledgerdemain.application.json;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedConstructor;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;

/**
 * Lets the domain's records go without Jackson's annotations: a component is required unless it is {@link Nullable}, a
 * {@link Scalar} is its value, and a constant is its {@link Phrase#code}.
 */
final class RecordConventions extends SimpleModule {
    private static final long serialVersionUID = 1L;

    @Override
    public void setupModule(SetupContext context) {
        context.appendAnnotationIntrospector(new Introspector());
    }

    /** {@code class} is a word of the game that Java keeps for itself. */
    static final class Naming extends PropertyNamingStrategies.NamingBase {
        private static final long serialVersionUID = 1L;

        @Override
        public String translate(String name) {
            return Fields.spelling(name);
        }
    }

    private static final class Introspector extends NopAnnotationIntrospector {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonCreator.@Nullable Mode findCreatorAnnotation(MapperConfig<?> config, Annotated member) {
            return member instanceof AnnotatedConstructor constructor && isScalar(constructor)
                    ? JsonCreator.Mode.DELEGATING
                    : null;
        }

        @Override
        public @Nullable Boolean hasAsValue(Annotated member) {
            boolean value = member instanceof AnnotatedMethod method
                    && isScalar(method)
                    && method.getName().equals("value");
            return value ? true : null;
        }

        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            boolean required = member instanceof AnnotatedParameter parameter
                    && parameter.getDeclaringClass().isRecord()
                    && Fields.isRequired(parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()]);
            return required ? JsonSetter.Value.forValueNulls(Nulls.FAIL) : JsonSetter.Value.empty();
        }

        @Override
        public String[] findEnumValues(
                MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
            return Arrays.stream(constants).map(Phrase::code).toArray(String[]::new);
        }

        private static boolean isScalar(AnnotatedMember member) {
            return member.getDeclaringClass().isAnnotationPresent(Scalar.class);
        }
    }
}
