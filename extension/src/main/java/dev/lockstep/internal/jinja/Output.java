package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.internal.text.Place;

/** Collects what a template or a block prints. */
class Output {
    private final StringBuilder text = new StringBuilder();

    final void literal(String literal, Place place) {
        append(literal, place, true);
    }

    /** A constant value is one that Jinja works out when it compiles the template. */
    void value(Object value, Place place, boolean constant) {
        append(Py.str(value), place, false);
    }

    void append(String more, Place place, boolean literal) {
        Limits.text((long) text.length() + more.length());
        Limits.spend(more.length());
        text.append(more);
    }

    final int length() {
        return text.length();
    }

    final String text() {
        return text.toString();
    }
}
