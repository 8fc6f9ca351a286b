package org.gnn4j.report;

/** The style sheet of every {@link Page}. */
final class Style {
    private static final String RULES = """
            :root{color-scheme:light dark;--ground:#fff;--ink:#1b1f24;--muted:#59636e;--rule:#d8dde3;--panel:#f4f6f8;
              --accent:#0072b2}
            @media screen and (prefers-color-scheme:dark){
              :root{--ground:#14171b;--ink:#e8ebee;--muted:#a0aab5;--rule:#363d45;--panel:#1e2329;--accent:#6db8f0}}
            *{box-sizing:border-box}
            body{margin:0 auto;max-width:66rem;padding:1rem 1rem 3rem;background:var(--ground);color:var(--ink);
              font:16px/1.5 system-ui,sans-serif;overflow-wrap:anywhere;-webkit-text-size-adjust:100%}
            h1{font-size:clamp(1.3rem,5vw,1.7rem);line-height:1.2;margin:1rem 0 .5rem}
            h2{font-size:1.2rem;margin:2.2rem 0 .6rem;padding-bottom:.25rem;border-bottom:1px solid var(--rule)}
            p{margin:.5rem 0;max-width:48rem}
            .note,dt,th,.legend{color:var(--muted)}
            .note,.legend,table,dl{font-size:.875rem}
            .scroll{overflow-x:auto;margin:.75rem 0}
            table{border-collapse:collapse;font-variant-numeric:tabular-nums;overflow-wrap:normal}
            th,td{padding:.3rem .5rem;text-align:left;border-bottom:1px solid var(--rule)}
            th{font-weight:600;vertical-align:bottom}
            .number{text-align:right}
            td.number{white-space:nowrap}
            td.long{overflow-wrap:anywhere;min-width:5.5rem}
            td.long:nth-child(n+7){min-width:24rem}
            dl{columns:19rem;column-gap:2.5rem;margin:.75rem 0}
            dl div{display:flex;justify-content:space-between;gap:1rem;padding:.25rem 0;break-inside:avoid;
              border-bottom:1px solid var(--rule)}
            dt{flex:none;max-width:60%}
            dd{margin:0;text-align:right}
            .charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,19rem),1fr));gap:1rem 2.5rem}
            figure{margin:.5rem 0;break-inside:avoid}
            .charts figure{max-width:32rem}
            figcaption{font-weight:600}
            figure>svg{display:block;width:100%;height:auto}
            svg text{fill:var(--muted);font-size:11px}
            .grid{stroke:var(--rule);fill:none}
            .mark{stroke:var(--muted);stroke-dasharray:2 2}
            .line{stroke:currentColor;stroke-width:1.6;stroke-linejoin:round;fill:none}
            .spread{stroke:currentColor;opacity:.6}
            .filled{fill:currentColor}
            .hollow{stroke:currentColor;stroke-width:1.2;fill:none}
            .legend{display:flex;flex-wrap:wrap;gap:.1rem 1rem;list-style:none;margin:.25rem 0;padding:0}
            .legend svg{vertical-align:middle;margin-right:.3rem}
            """;

    /** What only a {@link Report} uses. */
    private static final String REPORT = """
            .headline{display:grid;grid-template-columns:repeat(auto-fit,minmax(9.5rem,1fr));gap:.6rem;margin:1rem 0}
            .headline div{display:block;padding:.55rem .8rem;border:0;border-radius:.4rem;background:var(--panel)}
            .headline dt{max-width:none}
            .headline dd{font-size:1.5rem;font-weight:600;line-height:1.25;text-align:left}
            .key{margin-right:.4em;padding:0 .3em;border-radius:.25em;background:var(--rule);font-size:.85em;font-weight:600}
            .marker{width:.95em;height:.95em;margin-right:.35em;vertical-align:-.12em}
            .map{display:flex;flex-wrap:wrap;gap:.5rem 1.5rem;align-items:flex-start}
            .map>svg{flex:0 1 42rem;border:1px solid var(--rule);border-radius:.4rem}
            .map .legend{flex:1 1 14rem;min-width:0;color:var(--ink)}
            .map g{opacity:.85}
            .map text{fill:var(--ink);font-weight:700;text-anchor:middle;dominant-baseline:central;paint-order:stroke;
              stroke:var(--ground);stroke-width:.3em;stroke-linejoin:round;unicode-bidi:plaintext}
            .pooled{fill:#8c959f;opacity:.5}
            .unlabelled{fill:none;stroke:#8c959f;opacity:.5}
            .legend li,.confusion th div{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
            .confusion th,.confusion td{padding:.35rem .2rem;min-width:2rem;text-align:center;border:1px solid var(--rule)}
            .confusion th{border:0;vertical-align:middle;white-space:nowrap}
            .confusion th:first-child{position:sticky;left:0;background:var(--ground);color:var(--ink);text-align:left;
              font-weight:400;padding-right:.5rem}
            .confusion th div{max-width:min(24vw,16rem)}
            .dense th,.dense td{padding:0 1px;min-width:1.15rem;height:1.15rem;font-size:.65rem}
            .dense th div{max-width:min(24vw,8rem)}
            .right{background:rgb(0 130 215/var(--shade));font-weight:700}
            .mixed{background:rgb(140 149 159/var(--shade))}
            .wrong{background:rgb(225 100 0/var(--shade))}
            .classes{width:100%;max-width:48rem}
            .classes td:first-child{overflow-wrap:anywhere}
            .bar{width:20%;background:linear-gradient(to right,var(--accent) var(--share),var(--panel) 0)
              no-repeat right .5rem bottom .15rem/calc(100% - 1rem) 3px}
            @media(min-width:36rem){.map text{font-size:8px}.confusion:not(.dense) td{min-width:3rem;height:2.5rem}}
            @media(min-width:60rem){.map .legend{display:block}.crowded .legend{columns:2}}
            @media print{*{print-color-adjust:exact}}
            """;

    private Style() {}

    static String css() {
        return RULES + REPORT + Palette.css();
    }
}
