{{ `<?xml version="1.0" encoding="utf-8"?>` | safeHTML }}
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom">
<channel>
<title>{{ transform.XMLEscape site.Title | safeHTML }}</title>
<link>{{ absURL "" }}</link>
<description>{{ transform.XMLEscape (or site.Params.description site.Title) | safeHTML }}</description>
<language>{{ site.Language.Name }}</language>
<atom:link href="{{ (.OutputFormats.Get "rss").Permalink }}" rel="self" type="application/rss+xml"/>
{{- range first 100 (sort (where (partialCached "course.html" . site.Language.Name).pages "Kind" "page") "PublishDate" "desc") }}
<item>
<title>{{ transform.XMLEscape (partial "name.html" .) | safeHTML }}</title>
<link>{{ .Permalink }}</link>
<guid>{{ .Permalink }}</guid>
{{- with .PublishDate }}
<pubDate>{{ .Format "Mon, 2 Jan 2006 15:04:05 -0700" | safeHTML }}</pubDate>
{{- end }}
{{- /* Feed readers take this element for HTML, so the escaped text must reach them still escaped. */}}
{{- with .Description }}
<description>{{ transform.XMLEscape (htmlEscape .) | safeHTML }}</description>
{{- end }}
</item>
{{- end }}
</channel>
</rss>
