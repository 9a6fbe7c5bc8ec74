package dev.citegate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.citegate.manuscript.Format;
import dev.citegate.rule.Draft;
import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.style.Style;
import dev.citegate.style.StyleChoice;
import dev.citegate.workspace.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final List<String> FLOORS = List.of(
            "text",
            "lexicon",
            "work",
            "manuscript",
            "reference",
            "citation",
            "csl",
            "style",
            "convert",
            "catalog",
            "verify",
            "claims",
            "rule",
            "referee",
            "audit",
            "report",
            "workspace",
            "kb",
            "hook",
            "pipeline",
            "mcp",
            "server",
            "cli");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages("dev.citegate");

    @Test
    void everyClassLivesOnAFloor() {
        noClasses().should().resideOutsideOfPackages(packages(FLOORS)).check(CLASSES);
    }

    @Test
    void aPackageImportsOnlyFromThoseBelowIt() {
        for (int floor = 0; floor < FLOORS.size() - 1; floor++) {
            noClasses()
                    .that()
                    .resideInAPackage("dev.citegate." + FLOORS.get(floor) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(FLOORS.subList(floor + 1, FLOORS.size())))
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.citegate.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "pipeline server, org.apache.camel..",
        "server, io.vertx..",
        "cli, picocli..",
        "mcp, io.modelcontextprotocol..",
        "catalog, java.net.http..",
        "csl, de.undercouch.."
    })
    void aLibraryStaysInItsPackage(String owners, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of(owners.split(" "))))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void onlyTheManuscriptPackageKnowsAFormat() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.citegate.manuscript..")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "names a format", access -> access.getTargetOwner().isEquivalentTo(Format.class)))
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("..manuscript.markdown..", "..manuscript.latex..", "..manuscript.word..")
                .check(CLASSES);
    }

    /** The released accessors answer for seven styles only, so code that used them would skip the others. */
    @Test
    void nothingOutsideStyleNamesAStyle() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.citegate.style..")
                .and()
                .haveNameNotMatching(".*\\.(Draft|Options|Citegate)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Style.class)
                .orShould()
                .callMethod(Draft.class, "style")
                .orShould()
                .callMethod(Options.class, "style")
                .orShould()
                .callMethod(Detection.class, "style")
                .orShould()
                .callMethod(StyleChoice.class, "origin")
                .orShould()
                .callMethod(StyleChoice.class, "isConfigured")
                .orShould()
                .callMethod(Profile.class, "style")
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({"rule", "convert", "audit", "report", "workspace", "cli"})
    void noSourceThatHandlesAProfileHoldsTheIdOfOne(String floor) throws IOException {
        List<String> quoted = Profiles.ids().stream().map(id -> '"' + id + '"').toList();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/citegate", floor))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                List<String> held =
                        quoted.stream().filter(Files.readString(file)::contains).toList();
                assertThat(held).as(file.toString()).isEmpty();
            }
        }
    }

    @Test
    void rulesDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("dev.citegate.rule..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..")
                .check(CLASSES);
    }

    @Test
    void onlyTheGuardAndTheCacheWriteFiles() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.citegate.catalog..")
                .and()
                .haveNameNotMatching(".*\\.(WriteGuard|StagedFile|Rehearsal).*")
                .should()
                .callMethodWhere(DescribedPredicate.describe("writes", ArchitectureTest::writes))
                .check(CLASSES);
    }

    @Test
    void onlyMainEndsTheProcess() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Main")
                .should()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }

    private static boolean writes(JavaMethodCall call) {
        return call.getTargetOwner().isEquivalentTo(Files.class)
                && call.getName().matches("write.*|newOutputStream|newBufferedWriter|move|copy|create.*|delete.*");
    }

    private static String[] packages(List<String> floors) {
        return floors.stream().map(floor -> "dev.citegate." + floor + "..").toArray(String[]::new);
    }
}
