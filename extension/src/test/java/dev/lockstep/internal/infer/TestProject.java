package dev.lockstep.internal.infer;

import dev.lockstep.internal.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A dbt project on disk with the sources raw.a and raw.b, of which nothing is declared. */
public final class TestProject {
    private final Path folder;

    public TestProject(Path folder) {
        this.folder = folder;
        file("dbt_project.yml", "name: shop\nversion: '1.0.0'\nconfig-version: 2\nprofile: shop\n");
        sources("[{name: a}, {name: b}]");
    }

    public TestProject sources(String tables) {
        return file("models/sources.yml", "version: 2\nsources:\n  - name: raw\n    tables: " + tables + "\n");
    }

    /** In the SQL, $a and $b stand for the sources. */
    public TestProject model(String name, String sql) {
        return file("models/" + name + ".sql", sql.replaceAll("\\$([ab])\\b", "{{ source('raw', '$1') }}"));
    }

    public TestProject file(String path, String text) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Project load() {
        return Project.load(folder);
    }
}
