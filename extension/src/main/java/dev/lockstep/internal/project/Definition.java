package dev.lockstep.internal.project;

import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.yaml.Props;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as it is written, before any Jinja is rendered.
 *
 * @param name for a source, {@code source.table}
 * @param place where {@code code} starts
 * @param fqn the path by which {@code dbt_project.yml} configures it
 * @param properties its entry in a YAML file, which is at {@code propertiesPlace}
 */
public record Definition(
        Kind kind,
        DbtPackage owner,
        String name,
        @Nullable Object version,
        Place place,
        List<String> fqn,
        String code,
        Props properties,
        Place propertiesPlace) {

    public String id() {
        return kind.word() + "." + owner.name() + "." + name + (version == null ? "" : ".v" + version);
    }

    /** As a scenario names it: with its version, if it has one. */
    public String selectorName() {
        return version == null ? name : name + ".v" + version;
    }

    /** The reverse of {@link #selectorName}. */
    public static String unversioned(String model) {
        return model.replaceFirst("\\.v[\\w.]+$", "");
    }

    public boolean isPython() {
        return place.file().endsWith(".py");
    }

    /** A stand-in for text that belongs to no node: a project hook, or a template typed on the command line. */
    public static Definition operation(DbtPackage owner, String name, String code, Place place) {
        return new Definition(
                Kind.OPERATION, owner, name, null, place, List.of(owner.name(), name), code, Props.EMPTY, place);
    }
}
