package dev.citegate.manuscript.folder;

import dev.citegate.text.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Files that are held in memory.
 *
 * @param base the main file's folder among them
 */
record MemoryFolder(Map<String, byte[]> files, String base) implements ProjectFolder {
    @Override
    public boolean isOutside(String path) {
        String full = ProjectFolder.resolve(base, path) + "/";
        return full.startsWith("../") || path.startsWith("/");
    }

    @Override
    public Optional<String> identify(String path) {
        return Optional.of(ProjectFolder.resolve(base, path))
                .filter(full -> !isOutside(path) && files.containsKey(full));
    }

    @Override
    public byte[] read(String path) {
        return identify(path).map(files::get).orElseThrow(() -> new InputException(path + ": no such file"));
    }

    @Override
    public List<String> list(String folder) {
        String full = ProjectFolder.resolve(base, folder);
        return files.keySet().stream()
                .filter(path -> !isOutside(folder) && ProjectFolder.parent(path).equals(full))
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .sorted()
                .toList();
    }
}
