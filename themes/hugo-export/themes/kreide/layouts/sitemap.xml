{{ `<?xml version="1.0" encoding="utf-8"?>` | safeHTML }}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{{- range .Pages }}{{ if and .Permalink (not .Sitemap.Disable) (or (ne .Kind "taxonomy") .Pages) }}
<url><loc>{{ .Permalink }}</loc>
{{- with .Lastmod }}<lastmod>{{ .Format "2006-01-02T15:04:05Z07:00" | safeHTML }}</lastmod>{{ end }}
{{- range partial "translations.html" . }}<xhtml:link rel="alternate" hreflang="{{ .Language.Name }}" href="{{ .Permalink }}"/>{{ end -}}
</url>
{{- end }}{{ end }}
</urlset>
