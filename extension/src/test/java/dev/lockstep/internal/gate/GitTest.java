package dev.lockstep.internal.gate;

import static dev.lockstep.internal.gate.Repository.MODEL;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockstep.assertions.LockstepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
    @TempDir
    Path root;

    @Test
    void theChangeIsSinceTheMergeBaseCommittedOrNot() throws IOException {
        Repository shop = Repository.ofPrices(root, "").commit();
        shop.git("branch", "feature");
        shop.edit(MODEL, "price desc", "price").commit().git("checkout", "--quiet", "feature");
        assertThat(shop.touched("main")).isEmpty();

        String model = "{{ config(materialized='incremental') }} select 1";
        shop.write("models/committed.sql", model)
                .commit()
                .write("models/staged.sql", model)
                .git("add", "--all");
        shop.write("models/it's -- a; $(folder)/untracked.sql", model);
        Files.setLastModifiedTime(root.resolve(MODEL), FileTime.fromMillis(0));
        byte[] index = Files.readAllBytes(root.resolve(".git/index"));

        assertThat(shop.touched("main")).containsOnlyKeys("committed", "staged", "untracked");
        assertThat(root.resolve(".git/index")).hasBinaryContent(index);
    }

    @Test
    void aMovedFileIsTheSameModel() {
        Repository shop = Repository.ofPrices(root, "a/b").commit().write("models/mart/.keep", "");
        shop.git("mv", "a/b/" + MODEL, "a/b/models/mart");

        assertThat(shop.touched("main"))
                .containsOnly(entry("prices", "models/prices.sql moved to models/mart/prices.sql"));
    }

    @Test
    void aMovedProjectIsTheSameProject() {
        Repository.ofPrices(root, "old").commit().git("mv", "old", "new");
        Repository moved = new Repository(root, root.resolve("new")).edit(MODEL, "price desc", "price");

        assertThat(moved.touched("main").get("prices")).startsWith("models/prices.sql changed");
    }

    @Test
    void aProjectThatTheBaseLacksIsAllNew() {
        Repository shop = Repository.ofPrices(root, "dbt");
        shop.git("commit", "--quiet", "--allow-empty", "--message=Start");

        assertThat(shop.touched("main").get("prices")).startsWith("the base has no such project");
    }

    @Test
    void aShallowCloneIsToldWhatToFetch(@TempDir Path elsewhere) {
        Repository shop = Repository.ofPrices(root, "").commit();
        shop.git("checkout", "--quiet", "-b", "feature");
        shop.edit(MODEL, "price desc", "price").commit();
        shop.git("clone", "--quiet", "--depth=1", root.toUri().toString(), elsewhere.toString());
        Repository clone = new Repository(elsewhere, elsewhere);
        String branch = "+refs/heads/main:refs/remotes/origin/main";

        assertThatThrownBy(() -> clone.touched("origin/main"))
                .hasMessageContainingAll(
                        "no branch, tag or commit 'origin/main'", "Run: git fetch --unshallow origin " + branch);
        clone.git("fetch", "--quiet", "--depth=1", "origin", branch);
        assertThatThrownBy(() -> clone.touched("origin/main"))
                .hasMessageContainingAll("too shallow", "--unshallow origin " + branch);
        assertThatThrownBy(() -> clone.touched("main")).hasMessageContaining("Did you mean 'origin/main'?");
        clone.git("fetch", "--quiet", "--unshallow", "origin", branch);
        assertThat(clone.touched("origin/main")).containsOnlyKeys("prices");
    }

    @Test
    void aRefIsNeverAnOption() {
        Repository shop = Repository.ofPrices(root, "").commit();

        assertThatThrownBy(() -> shop.touched("--all")).hasMessageContaining("must be a branch, a tag or a commit");
    }

    @Test
    void aFolderOutsideGitIsRefused() {
        Repository plain = new Repository(root, root).write("dbt_project.yml", "name: shop\n");

        assertThatThrownBy(() -> plain.touched("main"))
                .isInstanceOf(LockstepException.class)
                .hasMessageStartingWith("The gate compares with a git commit");
    }
}
