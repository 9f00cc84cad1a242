package dev.lockstep.junit;

import dev.lockstep.assertions.internal.text.Place;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Reads the configuration parameters that are true or false. */
final class Switches {
    private Switches() {}

    static boolean isOn(ExtensionContext context, String key, boolean byDefault) {
        String value = context.getConfigurationParameter(key)
                .orElse(String.valueOf(byDefault))
                .strip();
        if (!value.matches("(?i)true|false")) {
            throw Place.of(key).error("must be true or false, not '" + value + "'.");
        }
        return Boolean.parseBoolean(value);
    }
}
