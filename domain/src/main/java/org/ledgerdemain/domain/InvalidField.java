package org.ledgerdemain.domain;

/** A value that no state of any campaign could make acceptable. Whoever parses the input adds the field's path. */
public final class InvalidField extends IllegalArgumentException {

    private static final long serialVersionUID = 1L;

    private final String field;
    private final String problem;

    /** The field is empty where the value as a whole is at fault. */
    public InvalidField(String field, String problem) {
        super((field + " " + problem).strip());
        this.field = field;
        this.problem = problem;
    }

    public String field() {
        return field;
    }

    public String problem() {
        return problem;
    }
}
