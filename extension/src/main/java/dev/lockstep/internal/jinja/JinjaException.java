package dev.lockstep.internal.jinja;

import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** A template is wrong or has failed. The message gives the place, the reason and the chain of macro calls. */
public class JinjaException extends LockstepException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_CALLS_SHOWN = 8;

    private final String reason;
    private final ArrayList<String> calls = new ArrayList<>();
    private transient @Nullable Place place;
    private @Nullable String macroLeft;
    private boolean refusal;

    public JinjaException(String reason) {
        super(reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }

    /** Whether the cause is a gap or a limit of Lockstep, which says nothing of how dbt would fare. */
    public boolean isRefusal() {
        return refusal;
    }

    /** The innermost place; null until the exception has passed through a template. */
    public @Nullable Place place() {
        return place;
    }

    @Override
    public String getMessage() {
        StringBuilder message = new StringBuilder(place == null ? reason : place + ": " + reason);
        for (int i = 0; i < calls.size(); i++) {
            if (i < MOST_CALLS_SHOWN - 1 || i == calls.size() - 1) {
                message.append("\n  ").append(calls.get(i));
            } else if (i == MOST_CALLS_SHOWN - 1) {
                message.append("\n  ... ")
                        .append(calls.size() - MOST_CALLS_SHOWN)
                        .append(" more");
            }
        }
        return message.toString();
    }

    /** Notes a place that the exception passes on its way out. */
    JinjaException at(Place passed) {
        if (place == null) {
            place = passed;
        } else if (macroLeft != null) {
            calls.add("in macro " + macroLeft + ", called from " + passed);
        }
        macroLeft = null;
        return this;
    }

    JinjaException leaving(String macro) {
        macroLeft = macro;
        return this;
    }

    /** For what Python has and we lack. */
    static JinjaException refused(String what) {
        return limit(what + " is not supported by Lockstep.");
    }

    /** For what goes beyond a limit of ours. */
    static JinjaException limit(String reason) {
        JinjaException limit = new JinjaException(reason);
        limit.refusal = true;
        return limit;
    }
}
