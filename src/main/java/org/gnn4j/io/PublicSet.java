package org.gnn4j.io;

import java.util.ArrayList;
import java.util.List;
import org.gnn4j.io.format.PlanetoidFiles;

/**
 * A public graph: where its authors published it, and what its files must hold.
 *
 * @param folder the subfolder that keeps sets of its format
 * @param source its folder on the server, at a fixed commit
 * @param entry the file or prefix to read
 */
record PublicSet(String name, String folder, String source, String entry, List<PinnedFile> files) {
    private static final String PLANETOID = "kimiyoung/planetoid/af6abf468a772cc055bec88c52e4d6f51b7c37e3/data/";
    private static final String BENCHMARK = "shchur/gnn-benchmark/1e72912a0810cdf27ae54fd589a3b43358a2b161/data/npz/";

    static final List<PublicSet> ALL = List.of(
            planetoid(
                    "cora",
                    "c4a91d008245403e7f26aa616b437191509793c0",
                    "58e30ef120d3553cfaac33ff28c6b5436dbef661",
                    "44d53b1fece343538e45592caac521d73c6f98d6",
                    "04fbd0b083d09341fcf16b395c642329637f0542",
                    "6e856d777401ee15dc8619db76c97d0a40ba2d60",
                    "da1734ab670b5c8ecee78a9c30b35566df916f4b",
                    "4d3bf85dfc8b1c105a2c995597a1b3eed6947925",
                    "ded8092db4cd767a367eebe09003b954a5316f24"),
            planetoid(
                    "citeseer",
                    "f094104a66f2689ffbd01085fe6a856689e9db9e",
                    "e857ac49b611da98e101a068cf4855350274f68a",
                    "592091071ac35b78599c722d0e60b1c655711728",
                    "7503f81a0b6ac1cc21cb5a97073542a6b1dfe99c",
                    "b2aff18aa1fc6f4f5e8c64db7643b59b24e42584",
                    "3795f79df0cd1123f4478b77c148a5fbacc4cefb",
                    "a01dca663d0103c130f525017a4a9c313037e286",
                    "62d9e3d5ed53c66b069125af98529d76c70d9b3e"),
            planetoid(
                    "pubmed",
                    "16c0eca8d2b3297014ff80327416f9332eda10d7",
                    "e86670576c85340eeb2271b3c918bfa89322b2cf",
                    "3b86bccf08111c37c632a9dd8ab63db25ea76361",
                    "4c8bcdc80882dd225fe4dd4fafd723baa616ac97",
                    "eee4f3c988fde0da87a9ec7b01ca5e7863c1b1f1",
                    "225a0bb9bb6430e3925d04688daf6a0da964c07a",
                    "76eb87e628a6b9d43fc31ea42c8c6c8f3e52b404",
                    "41f6befcb7750cc4858cb852f2b349a9598cb2f4"),
            npz("photo", "amazon_electronics_photo.npz", "97323743cb56aca9dd611f5b4b46862c1c9c6bd9"),
            npz("cs", "ms_academic_cs.npz", "9bdd7da943d86b74297e8d32e99eb64245b52835"));

    /** Takes the blob ids in the order of {@link PlanetoidFiles#PARTS}. */
    static PublicSet planetoid(String name, String... blobIds) {
        List<PinnedFile> files = new ArrayList<>();
        for (int i = 0; i < blobIds.length; i++) {
            files.add(new PinnedFile("ind." + name + "." + PlanetoidFiles.PARTS.get(i), blobIds[i]));
        }
        return new PublicSet(name, "planetoid", PLANETOID, "ind." + name, files);
    }

    static PublicSet npz(String name, String file, String blobId) {
        return new PublicSet(name, "npz", BENCHMARK, file, List.of(new PinnedFile(file, blobId)));
    }
}
