package org.ledgerdemain.web.contract;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.web.cli.Ledgerdemain;
import org.ledgerdemain.web.project.MainCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What a program can name, one thing on a line. A line that goes missing is a break. */
final class Signatures {
    private Signatures() {}

    static List<String> ofTheDomain() {
        return MainCode.CLASSES.stream()
                .filter(type -> type.getPackageName().startsWith("org.ledgerdemain.domain"))
                .<Class<?>>map(JavaClass::reflect)
                .filter(Signatures::isPublic)
                .flatMap(Signatures::of)
                .map(line -> line.replaceAll(
                        "org\\.ledgerdemain\\.domain\\.|java\\.(lang|util)\\.(function\\.|stream\\.)?", ""))
                .sorted()
                .toList();
    }

    static List<String> ofTheCommandLine() {
        return CommandSpec.forAnnotatedObject(Ledgerdemain.class).subcommands().entrySet().stream()
                .flatMap(command -> command.getValue().getCommandSpec().args().stream()
                        .map(argument -> command.getKey() + " "
                                + (argument instanceof OptionSpec option
                                        ? option.longestName() + (option.arity().max() > 0 ? " VALUE" : "")
                                        : argument.paramLabel())))
                .sorted()
                .toList();
    }

    private static Stream<String> of(Class<?> type) {
        Stream<String> supertypes =
                Arrays.stream(type.getInterfaces()).filter(Signatures::isPublic).map(it -> " is a " + it.getName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers())
                        && !member.isSynthetic()
                        && !isInternal(member)
                        && !member.getName().matches("equals|hashCode|toString"))
                .map(Signatures::of);
        return Stream.of(Stream.of(""), supertypes, members, duties(type))
                .flatMap(lines -> lines)
                .map(line -> type.getName() + line);
    }

    /** All on one line, since one more abstract method breaks whoever implements the interface. */
    private static Stream<String> duties(Class<?> type) {
        return !type.isInterface() || type.isSealed()
                ? Stream.empty()
                : Stream.of(Arrays.stream(type.getMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers())
                                && method.getDeclaringClass() != Annotation.class)
                        .map(Method::getName)
                        .sorted()
                        .collect(joining(", ", " must implement [", "]")));
    }

    private static String of(Member member) {
        String name = (Modifier.isStatic(member.getModifiers()) ? " static " : " ") + member.getName();
        if (member instanceof Field field) {
            return name + ": " + field.getGenericType().getTypeName();
        }
        String parameters = Arrays.stream(((Executable) member).getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(joining(", ", "(", ")"));
        return member instanceof Method method
                ? name + parameters + ": " + method.getGenericReturnType().getTypeName()
                : " new" + parameters;
    }

    /** Marked so, or of no use without a type that is. */
    private static boolean isInternal(Member member) {
        Stream<Class<?>> types = member instanceof Field field
                ? Stream.of(field.getType())
                : Stream.concat(
                        Arrays.stream(((Executable) member).getParameterTypes()),
                        member instanceof Method method ? Stream.of(method.getReturnType()) : Stream.empty());
        return ((AnnotatedElement) member).isAnnotationPresent(Internal.class)
                || types.anyMatch(type -> type.isAnnotationPresent(Internal.class));
    }

    private static boolean isPublic(Class<?> type) {
        return type == null
                || (Modifier.isPublic(type.getModifiers())
                        && !type.isAnnotationPresent(Internal.class)
                        && isPublic(type.getEnclosingClass()));
    }
}
