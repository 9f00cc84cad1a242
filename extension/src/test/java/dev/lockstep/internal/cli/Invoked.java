package dev.lockstep.internal.cli;

import java.io.StringWriter;

/** One run of the command line, in this process. */
record Invoked(int status, String out, String err) {
    static Invoked lockstep(String... arguments) {
        return on(false, arguments);
    }

    static Invoked on(boolean terminal, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new Console(out, err, terminal), arguments);
        return new Invoked(status, unix(out), unix(err));
    }

    private static String unix(StringWriter text) {
        return text.toString().replace(System.lineSeparator(), "\n");
    }
}
