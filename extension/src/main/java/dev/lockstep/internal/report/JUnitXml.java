package dev.lockstep.internal.report;

import dev.lockstep.internal.verify.Outcome;
import dev.lockstep.internal.verify.ScenarioResult;
import dev.lockstep.internal.verify.Status;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results in the XML that CI servers read: one test case for each scenario. */
public final class JUnitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private JUnitXml() {}

    public static String of(List<ScenarioResult> results) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "lockstep");
            xml.writeAttribute("tests", String.valueOf(results.size()));
            xml.writeAttribute("failures", count(results, Status.FAILED));
            xml.writeAttribute("errors", count(results, Status.COULD_NOT_RUN));
            xml.writeAttribute("skipped", count(results, Status.SKIPPED));
            xml.writeAttribute(
                    "time", seconds(results.stream().map(ScenarioResult::time).reduce(Duration.ZERO, Duration::plus)));
            for (ScenarioResult result : results) {
                xml.writeCharacters("\n  ");
                testCase(xml, result);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void testCase(XMLStreamWriter xml, ScenarioResult result) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", legal(result.name()));
        xml.writeAttribute(
                "classname",
                legal(result.spec() == null ? "lockstep" : result.spec().model()));
        xml.writeAttribute("file", legal(result.place().file()));
        xml.writeAttribute("time", seconds(result.time()));
        if (result.status().isBad()) {
            Outcome first = result.problems().get(0);
            xml.writeStartElement(result.status() == Status.FAILED ? "failure" : "error");
            xml.writeAttribute(
                    "message", legal(first.message().lines().findFirst().orElse("")));
            xml.writeAttribute(
                    "type", first.kind() == null ? first.check() : first.kind().label());
            xml.writeCharacters(legal(result.message()));
            xml.writeEndElement();
        } else if (result.status() == Status.SKIPPED) {
            xml.writeEmptyElement("skipped");
        }
        if (!result.notes().isEmpty()) {
            xml.writeStartElement("system-out");
            xml.writeCharacters(legal(String.join("\n", result.notes())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<ScenarioResult> results, Status status) {
        return String.valueOf(
                results.stream().filter(result -> result.status() == status).count());
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }

    /** XML cannot hold most control characters, not even escaped. */
    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
