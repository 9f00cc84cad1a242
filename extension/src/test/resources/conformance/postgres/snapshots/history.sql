{% snapshot history %}
{{ config(unique_key='id', strategy='timestamp', updated_at='seen') }}
select id, v, seen from {{ source('raw', 'arrivals') }}
{% endsnapshot %}
